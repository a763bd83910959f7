# One process on SQLite. Put DISCORD_TOKEN in .env, then: docker compose up -d --build
services:
  huzzah:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    stop_grace_period: 15s

volumes:
  data:
