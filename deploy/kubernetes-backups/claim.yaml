apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: chessdrills-backups
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 20Gi }
