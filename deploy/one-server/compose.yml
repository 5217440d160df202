# The whole site in one container, behind Caddy. Copy chessdrills.env to .env in this folder, and fill it in.
# See docs/operators/one-server.md.
name: chessdrills-one-server

services:
  site:
    build:
      context: ../..
      dockerfile: deploy/Dockerfile
    command: [serve]
    env_file: [.env]
    environment:
      MEMBERSHIP: ${MEMBERSHIP:?set it in .env, to free, stripe or grants}
      HOST: 0.0.0.0
      METRICS_PORT: '9464'
      DATA_DIR: /var/lib/chessdrills/data
      BACKUP_DIR: /var/lib/chessdrills/backups
      TRUSTED_PROXIES: &edge-subnet ${EDGE_SUBNET:-10.213.64.0/29}
    volumes: ['site:/var/lib/chessdrills']
    networks:
      # For mail, Stripe, lichess and chess.com.
      default:
      # The name that the Caddyfile knows.
      edge: { aliases: [gateway] }
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']
    # The server drains for up to 20 s.
    stop_grace_period: 30s
    # Docker's default keeps every line until the disk is full.
    logging: &rotated { driver: local }
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:9464/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 30s
      timeout: 5s
      retries: 3
      start_period: 10m

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${PUBLIC_URL:?set it in .env, to the address that players use}
    ports: ['80:80', '443:443', '443:443/udp']
    volumes: ['../Caddyfile:/etc/caddy/Caddyfile:ro', 'caddy:/data']
    networks: [public, edge]
    restart: unless-stopped
    logging: *rotated
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:2019/config/']
      interval: 30s
      timeout: 5s
      retries: 3

networks:
  # Caddy's ports are published here. Without IPv6, Docker would give every IPv6 visitor the bridge's own address.
  public:
    enable_ipv6: ${CADDY_IPV6:-true}

  # Its range is fixed, so that the site can name whose headers it trusts.
  edge:
    internal: true
    ipam:
      config:
        - subnet: *edge-subnet

volumes:
  site:
  caddy:
