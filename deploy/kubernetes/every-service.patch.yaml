apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      # A service drains for up to 20 s.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: service
          image: chessdrills
          envFrom:
            - configMapRef: { name: chessdrills }
          env:
            - name: SERVICE_CREDENTIAL
              valueFrom:
                secretKeyRef: { name: chessdrills, key: SERVICE_CREDENTIAL }
          ports:
            - { name: metrics, containerPort: 9464 }
          # A first start imports the games, and a start with a migration to apply may back up first.
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 3
            timeoutSeconds: 3
            failureThreshold: 200
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 5
          resources:
            requests: { cpu: 100m, memory: 320Mi }
            limits: { cpu: '1', memory: 768Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
