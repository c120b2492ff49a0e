apiVersion: v1
kind: Service
metadata:
  name: readback-api
spec:
  selector: { app.kubernetes.io/component: api }
  ports: [{ name: http, port: 80, targetPort: http }]
---
# /metrics shares the API's port and takes no key, so nothing but /v1 is routed from outside.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: readback-api
spec:
  tls: [{ hosts: [readback.example.com], secretName: readback-tls }]
  rules:
    - host: readback.example.com
      http:
        paths:
          - path: /v1
            pathType: Prefix
            backend:
              service: { name: readback-api, port: { name: http } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: readback-from-prometheus
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: readback }
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { kubernetes.io/metadata.name: monitoring } } }]
      ports: [{ port: http }]
---
# Give this label to the namespace of your ingress controller, and to any other that calls the API.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: readback-from-callers
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/component: api }
  ingress:
    - from: [{ namespaceSelector: { matchLabels: { readback-caller: "true" } } }]
      ports: [{ port: http }]
