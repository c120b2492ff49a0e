apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: readback
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: readback }
  podMetricsEndpoints: [{ port: http, interval: 15s }]
