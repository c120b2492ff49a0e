# Until it has run, new pods exit and are restarted, and the old ones go on serving.
apiVersion: batch/v1
kind: Job
metadata:
  name: readback-migrate
spec:
  # A Job cannot be changed, so it has to be gone before the next version is applied.
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      containers:
        - name: readback
          image: readback
          args: [migrate]
          envFrom: [{ secretRef: { name: readback } }]
          resources:
            requests: { cpu: 100m, memory: 256Mi }
            limits: { memory: 512Mi }
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
            seccompProfile: { type: RuntimeDefault }
---
# Asks about every write that is not final, whether or not it is due. The Job fails while one is still in doubt.
apiVersion: batch/v1
kind: CronJob
metadata:
  name: readback-reconcile
spec:
  schedule: "17 * * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 0
      activeDeadlineSeconds: 600
      template:
        spec:
          restartPolicy: Never
          automountServiceAccountToken: false
          terminationGracePeriodSeconds: 40
          containers:
            - name: readback
              image: readback
              args: [reconcile]
              envFrom: [{ secretRef: { name: readback } }]
              resources:
                requests: { cpu: 100m, memory: 256Mi }
                limits: { memory: 512Mi }
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: { drop: [ALL] }
                seccompProfile: { type: RuntimeDefault }
