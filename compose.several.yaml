# Several processes behind Caddy, with Redis and PostgreSQL. Put POSTGRES_PASSWORD in .env, and
# MATCHFLIP_PUBLIC_URL for HTTPS. Then: `docker compose -f compose.several.yaml up --build --detach`.
name: matchflip

services:
  matchflip:
    extends:
      file: compose.yaml
      service: matchflip
    ports: !reset []
    deploy:
      replicas: ${PROCESSES:-2}
    environment:
      MATCHFLIP_DATABASE_URL: postgresql://matchflip@postgres/matchflip
      # Apart from the address, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
      REFLEX_REDIS_URL: redis://redis:6379
      # Wherever Docker puts Caddy. No port is published, so nothing else reaches a process.
      MATCHFLIP_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    networks: [default, storage]
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  caddy:
    image: caddy:2
    restart: unless-stopped
    ports:
      - "80:80"
      - "443:443"
    configs:
      - source: caddyfile
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data
    depends_on: [matchflip]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: matchflip
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=matchflip]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes"]
    volumes:
      - redis:/data
    networks: [storage]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

configs:
  caddyfile:
    content: |
      ${MATCHFLIP_PUBLIC_URL:-:80} {
        respond /metrics 404
        reverse_proxy {
          dynamic a matchflip 3000 {
            refresh 1s
          }
          lb_policy least_conn
          lb_try_duration 5s
        }
      }

networks:
  storage:
    internal: true

volumes:
  certificates:
  data:
  postgres:
  redis:
