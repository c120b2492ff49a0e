apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: readback

resources:
  - roles.yaml
  - jobs.yaml
  - network.yaml
  - monitoring.yaml # Needs the Prometheus Operator.
  - scaling.yaml # Needs KEDA.

# Your image, with your config in it.
images:
  - { name: readback, newName: registry.example.com/my-readback, newTag: "1" }

labels:
  - pairs: { app.kubernetes.io/name: readback }
    includeSelectors: true

patches:
  - { path: role-patch.yaml, target: { kind: Deployment } }
