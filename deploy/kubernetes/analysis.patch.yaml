apiVersion: apps/v1
kind: Deployment
metadata:
  name: analysis
spec:
  template:
    spec:
      containers:
        - name: service
          # The engine is a child process of about 130 MB, which uses a whole core while it checks games. Its low
          # priority does not count against a limit, so a limit of one core would throttle the service too.
          resources:
            requests: { cpu: 250m, memory: 448Mi }
            limits: { cpu: '2', memory: 1Gi }
