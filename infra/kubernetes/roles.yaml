# What sets each role apart. The rest is in role-patch.yaml. KEDA owns the replicas of turn and tool.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: readback-api
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/component: api }
  template:
    metadata:
      labels: { app.kubernetes.io/component: api }
    spec:
      containers:
        - name: readback
          args: [start, --roles=api, --host=0.0.0.0, --port=8080]
          # It takes no new connection after SIGTERM, so the Service has to drop it before.
          lifecycle:
            preStop:
              exec: { command: [sleep, "5"] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: readback-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/component: api }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: readback-turn
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: turn }
  template:
    metadata:
      labels: { app.kubernetes.io/component: turn }
    spec:
      containers:
        - name: readback
          args: [start, --roles=turn, --host=0.0.0.0, --port=8080]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: readback-tool
spec:
  selector:
    matchLabels: { app.kubernetes.io/component: tool }
  template:
    metadata:
      labels: { app.kubernetes.io/component: tool }
    spec:
      containers:
        - name: readback
          args: [start, --roles=tool, --host=0.0.0.0, --port=8080]
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: readback-reconciler
spec:
  replicas: 2
  selector:
    matchLabels: { app.kubernetes.io/component: reconciler }
  template:
    metadata:
      labels: { app.kubernetes.io/component: reconciler }
    spec:
      containers:
        - name: readback
          args: [start, --roles=reconciler, --host=0.0.0.0, --port=8080]
