# The six services, PostgreSQL and Kafka. Settings come from .env; see docs/operators/several-servers.md.
# The fault suite starts its processes from each `command` and `environment` here.
name: chessdrills

x-environment: &environment
  SERVICE_CREDENTIAL: ${SERVICE_CREDENTIAL:?set it in .env, to 32 or more random characters}
  LOG_LEVEL: ${LOG_LEVEL:-info}
  RATE_FACTOR: ${RATE_FACTOR:-}
  INTERNAL_HOST: 0.0.0.0
  METRICS_PORT: '9464'
  ACCOUNT_ADDRESS: account:50061
  BILLING_ADDRESS: billing:50061
  ANALYSIS_ADDRESS: analysis:50061
  DRILL_ADDRESS: drill:50061
  RANKING_ADDRESS: ranking:50061

x-inner-environment: &inner-environment
  <<: *environment
  INTERNAL_PORT: '50061'
  DATABASE_URL: postgres://chessdrills:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/chessdrills
  KAFKA_BROKERS: kafka:9092
  # Account runs the schedule, but whichever service first finds a migration to apply takes the backup before it.
  BACKUP_DIR: /var/lib/chessdrills/backups
  BACKUP_EVERY_HOURS: ${BACKUP_EVERY_HOURS:-}
  BACKUP_KEEP: ${BACKUP_KEEP:-}

x-service: &service
  build:
    context: .
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # A service drains for up to 20 s.
  stop_grace_period: 30s
  # Docker's default keeps every line until the disk is full.
  logging: { driver: local }
  healthcheck:
    test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 10s
    timeout: 5s
    retries: 3
    # A first start imports the games, which takes a slow machine minutes.
    start_period: 10m

x-inner-service: &inner-service
  <<: *service
  environment: *inner-environment
  volumes: ['backups:/var/lib/chessdrills/backups']
  depends_on:
    postgres: { condition: service_healthy }
    kafka: { condition: service_healthy }

services:
  gateway:
    <<: *service
    command: [serve, --only, gateway]
    environment:
      <<: *environment
      HOST: 0.0.0.0
      PORT: '3000'
      GRPC_PORT: '50051'
      PUBLIC_URL: ${PUBLIC_URL:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      PUBLIC_GRPC_URL: ${PUBLIC_GRPC_URL:-}
      GRPC_TLS_CERT: ${GRPC_TLS_CERT:-}
      GRPC_TLS_KEY: ${GRPC_TLS_KEY:-}
      API_CALLS_PER_MINUTE: ${API_CALLS_PER_MINUTE:-}
    # Docker's published ports bypass the host's firewall, and these have no TLS.
    ports: ['${BIND_ADDRESS:-127.0.0.1}:3000:3000', '${BIND_ADDRESS:-127.0.0.1}:50051:50051']

  account:
    <<: *inner-service
    command: [serve, --only, account]
    environment:
      <<: *inner-environment
      SIGN_UPS_PER_HOUR: ${SIGN_UPS_PER_HOUR:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}

  billing:
    <<: *inner-service
    command: [serve, --only, billing]
    environment:
      <<: *inner-environment
      MEMBERSHIP: ${MEMBERSHIP:?set it in .env, to free, stripe or grants}
      PUBLIC_URL: ${PUBLIC_URL:-}
      STRIPE_SECRET_KEY: ${STRIPE_SECRET_KEY:-}
      STRIPE_WEBHOOK_SECRET: ${STRIPE_WEBHOOK_SECRET:-}
      PRICE_MONTHLY_CENTS: ${PRICE_MONTHLY_CENTS:-}
      PRICE_YEARLY_CENTS: ${PRICE_YEARLY_CENTS:-}
      PRICE_LIFETIME_CENTS: ${PRICE_LIFETIME_CENTS:-}
      FREE_GRACE_DAYS: ${FREE_GRACE_DAYS:-}

  analysis:
    <<: *inner-service
    command: [serve, --only, analysis]
    environment:
      <<: *inner-environment
      ENGINE_PATH: ${ENGINE_PATH:-}
      ENGINE_NICE: ${ENGINE_NICE:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      OPERATOR_CONTACT: ${OPERATOR_CONTACT:-}
      LICHESS_URL: ${LICHESS_URL:-}
      CHESSCOM_URL: ${CHESSCOM_URL:-}
      LICHESS_TOKEN: ${LICHESS_TOKEN:-}
      FETCH_TIMEOUT_SECONDS: ${FETCH_TIMEOUT_SECONDS:-}

  drill:
    <<: *inner-service
    command: [serve, --only, drill]

  ranking:
    <<: *inner-service
    command: [serve, --only, ranking]

  postgres:
    image: postgres:17
    restart: unless-stopped
    # Each replica of a service holds a pool of connections.
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: chessdrills
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    shm_size: 256mb
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, as the temporary server of a first start answers on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=chessdrills]
      interval: 5s
      timeout: 5s
      retries: 5
      start_period: 30s

  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: '1'
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: '1'
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: '1'
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: '1'
    volumes: ['kafka:/var/lib/kafka/data']
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, 'kafka:9092', --list]
      interval: 20s
      timeout: 15s
      retries: 3
      start_period: 10m

volumes:
  backups:
  postgres:
  kafka:
