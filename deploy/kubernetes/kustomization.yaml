# The six services. PostgreSQL, Kafka, the image, the Secret and an Ingress are yours to add; see docs/operators/several-servers.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - gateway.yaml
  - account.yaml
  - billing.yaml
  - analysis.yaml
  - drill.yaml
  - ranking.yaml
  - network-policy.yaml

labels:
  - pairs: { app.kubernetes.io/part-of: chessdrills }
    includeSelectors: true

patches:
  - path: every-service.patch.yaml
    target: { kind: Deployment }
  - path: inner-service.patch.yaml
    target: { kind: Deployment, name: account|billing|analysis|drill|ranking }
  - path: analysis.patch.yaml
    target: { kind: Deployment, name: analysis }

configMapGenerator:
  - name: chessdrills
    literals:
      - LOG_LEVEL=info
      - INTERNAL_HOST=0.0.0.0
      - METRICS_PORT=9464
      - ACCOUNT_ADDRESS=account:50061
      - BILLING_ADDRESS=billing:50061
      - ANALYSIS_ADDRESS=analysis:50061
      - DRILL_ADDRESS=drill:50061
      - RANKING_ADDRESS=ranking:50061
