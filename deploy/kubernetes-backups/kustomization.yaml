# Turns on automatic backups. List it under `components` in your overlay; it needs storage that offers ReadWriteMany.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component

resources:
  - claim.yaml

# Account runs the schedule, but whichever service first finds a migration to apply takes the backup before it.
patches:
  - path: volume.patch.yaml
    target: { kind: Deployment, name: account|billing|analysis|drill|ranking }
