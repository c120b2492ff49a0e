# A threshold is the work for one pod: what it runs, and what waits for nothing but a worker. More pods would not
# help a run that is paused or awaits approval. Keep `maxReplicaCount` within Postgres's connections, at 10 to a pod,
# or 16 without Redis. Work held by a fleet-wide limit on concurrency counts as backlog too: size it to that limit.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: readback-turn
spec:
  scaleTargetRef: { name: readback-turn }
  minReplicaCount: 2
  maxReplicaCount: 6
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        # Half of `turnConcurrency`.
        threshold: "1024"
        # With the ledger down there is no backlog to read, which must not pass for an empty one.
        ignoreNullValues: "false"
        query: >-
          sum(max by (queue) (readback_queue_waiting{namespace="readback", queue=~"turn|admission", reason="backlog"}))
          + (sum(readback_steps_running{namespace="readback", queue="turn"}) or vector(0))
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: readback-tool
spec:
  scaleTargetRef: { name: readback-tool }
  minReplicaCount: 2
  maxReplicaCount: 8
  triggers:
    - type: prometheus
      metadata:
        serverAddress: http://prometheus-operated.monitoring:9090
        # Half of `toolConcurrency`.
        threshold: "128"
        ignoreNullValues: "false"
        query: >-
          sum(max by (queue) (readback_queue_waiting{namespace="readback", queue=~"tool[.].+", reason="backlog"}))
          + (sum(readback_steps_running{namespace="readback", queue=~"tool[.].+"}) or vector(0))
