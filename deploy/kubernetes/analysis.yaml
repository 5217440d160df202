apiVersion: apps/v1
kind: Deployment
metadata:
  name: analysis
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: analysis }
  template:
    metadata:
      labels: { app.kubernetes.io/name: analysis }
    spec:
      containers:
        - name: service
          args: [serve, --only, analysis]
          env:
            - name: LICHESS_TOKEN
              valueFrom:
                secretKeyRef: { name: chessdrills, key: LICHESS_TOKEN, optional: true }
---
apiVersion: v1
kind: Service
metadata:
  name: analysis
spec:
  selector: { app.kubernetes.io/name: analysis }
  # Headless, so that a caller sees each replica and balances its calls over them.
  clusterIP: None
  ports:
    - { name: internal, port: 50061, appProtocol: grpc }
