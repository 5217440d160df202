# Puts Caddy in front of the gateway, for HTTPS at DOMAIN.
# docker compose -f docker-compose.yml -f deploy/compose.caddy.yml up -d --build

services:
  gateway:
    ports: !reset []
    environment:
      PUBLIC_URL: &public-url https://${DOMAIN:?set it in .env, to the name that players use}
      PUBLIC_GRPC_URL: *public-url
      TRUSTED_PROXIES: &edge-subnet ${EDGE_SUBNET:-10.213.64.0/29}
    networks: [default, edge]

  # Links in mail, Stripe's return pages, and what lichess and chess.com are told of who is asking.
  account: &knows-the-address
    environment:
      PUBLIC_URL: *public-url
  billing: *knows-the-address
  analysis: *knows-the-address

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?set it in .env, to the name that players use}
    ports: ['80:80', '443:443', '443:443/udp']
    networks: [public, edge]
    # Compose takes a relative path from the folder of the first file, which is the project's root.
    volumes: ['./deploy/Caddyfile:/etc/caddy/Caddyfile:ro', 'caddy:/data']
    depends_on: [gateway]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:2019/config/']
      interval: 10s
      timeout: 5s
      retries: 3

networks:
  # Caddy's ports are published here. Without IPv6, Docker would give every IPv6 visitor the bridge's own address.
  public:
    enable_ipv6: ${CADDY_IPV6:-true}

  # Only Caddy and the gateway join it. Its range is fixed, so that the gateway can name whose headers it trusts.
  edge:
    # So Docker publishes no port through it.
    internal: true
    ipam:
      config:
        - subnet: *edge-subnet

volumes:
  caddy:
