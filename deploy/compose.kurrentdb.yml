# Keeps the event logs in KurrentDB. Tables stay in PostgreSQL.
# docker compose -f docker-compose.yml -f deploy/compose.kurrentdb.yml up -d --build

# Every inner service gets the URL, so that a backup taken through any of them holds the events.
x-on-kurrentdb: &on-kurrentdb
  environment:
    KURRENTDB_URL: kurrentdb://kurrentdb:2113?tls=false
  depends_on:
    kurrentdb: { condition: service_healthy }

services:
  account: *on-kurrentdb
  billing: *on-kurrentdb
  analysis: *on-kurrentdb
  drill: *on-kurrentdb
  ranking: *on-kurrentdb

  kurrentdb:
    image: kurrentplatform/kurrentdb:26.1.1
    restart: unless-stopped
    environment:
      KURRENTDB_CLUSTER_SIZE: '1'
      # No TLS and no passwords: like Kafka, it is reached only from the project's own network.
      KURRENTDB_INSECURE: 'true'
      KURRENTDB_TELEMETRY_OPTOUT: 'true'
    volumes: ['kurrentdb:/var/lib/kurrentdb']
    stop_grace_period: 30s
    healthcheck:
      test: [CMD, curl, --fail, --silent, 'http://127.0.0.1:2113/health/live']
      interval: 5s
      timeout: 5s
      retries: 5
      start_period: 60s

volumes:
  kurrentdb:
