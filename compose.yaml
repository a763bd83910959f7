# One process on SQLite. Put DISCORD_TOKEN in .env, then: docker compose up -d --build
services:
  huzzah:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      # A path in .env is a path on the host, so it is not passed on. To use another database, change this line.
      HUZZAH_DATABASE: /data/huzzah.db
      # The health check needs a port, even if .env leaves it blank.
      HUZZAH_MONITOR_PORT: ${HUZZAH_MONITOR_PORT:-8080}
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 15s

volumes:
  data:
