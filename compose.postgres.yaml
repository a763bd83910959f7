# Two processes on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then:
#   docker compose -f compose.postgres.yaml up -d --build
x-worker: &worker
  build: .
  env_file:
    - path: .env
      required: false
  environment:
    DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
    HUZZAH_DATABASE: postgresql://huzzah@postgres/huzzah
    HUZZAH_MONITOR_PORT: ${HUZZAH_MONITOR_PORT:-8080}
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  restart: unless-stopped
  stop_grace_period: 15s

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: huzzah
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, localhost, --username, huzzah]
      interval: 5s
    restart: unless-stopped
  worker-0:
    <<: *worker
    command: [huzzah, run, --shards, "0", --shard-count, "2"]
  worker-1:
    <<: *worker
    command: [huzzah, run, --shards, "1", --shard-count, "2"]

volumes:
  data:
  postgres:
