apiVersion: apps/v1
kind: Deployment
metadata:
  name: inner-service
spec:
  template:
    spec:
      securityContext: { fsGroup: 1000, fsGroupChangePolicy: OnRootMismatch }
      containers:
        - name: service
          env:
            - { name: BACKUP_DIR, value: /var/lib/chessdrills/backups }
          volumeMounts:
            - { name: backups, mountPath: /var/lib/chessdrills/backups }
      volumes:
        - name: backups
          persistentVolumeClaim: { claimName: chessdrills-backups }
