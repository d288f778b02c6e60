# Three nodes behind a load balancer, on port 8080: POSTGRES_PASSWORD=… docker compose up --build
services:
  balancer:
    image: caddy:2
    configs: [{ source: caddyfile, target: /etc/caddy/Caddyfile }]
    ports: ["8080:8080"]
    depends_on: [turnhall]
    restart: unless-stopped

  turnhall:
    build: .
    deploy:
      replicas: 3
    environment:
      TURNHALL_DATABASE: postgres://turnhall@postgres/turnhall
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      TURNHALL_REDIS: redis://redis
      # The balancer, and a TLS proxy in front of it.
      TURNHALL_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,127.0.0.0/8,fd00::/8,::1
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: turnhall
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "turnhall"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  # It holds nothing that must last.
  redis:
    image: redis:7
    command: redis-server --save ""
    restart: unless-stopped

configs:
  # Unless it trusts the TLS proxy in front of it, Caddy overwrites the forwarded protocol and address.
  caddyfile:
    content: |
      {
        servers {
          trusted_proxies static private_ranges
        }
      }
      :8080 {
        reverse_proxy turnhall:8080
      }

volumes:
  database:
