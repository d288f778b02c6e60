# Three nodes behind a load balancer, on port 8080: POSTGRES_PASSWORD=… docker compose up --build
services:
  balancer:
    image: caddy:2
    command: caddy reverse-proxy --from :8080 --to turnhall:8080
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
      TURNHALL_TRUST_PROXY: "true"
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

volumes:
  database:
