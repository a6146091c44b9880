# The bot on a small server. docs/deployment.md has the steps.
name: sette-e-mezzo

services:
  bot:
    build: .
    restart: unless-stopped
    stop_grace_period: 20s
    env_file:
      - path: .env
        required: false
    environment:
      DATA_DIR: /data
      HOST: 0.0.0.0
      PORT: "8080"
      # https://DOMAIN if there is one, and otherwise WEB_URL.
      WEB_URL: ${DOMAIN:+https://}${DOMAIN:-${WEB_URL:-}}
    volumes:
      # The folder that the bot uses outside Docker too, so that no way of running it has other chips.
      - ${DATA_DIR:-./data}:/data
    ports:
      # For a proxy or a tunnel on this machine.
      - 127.0.0.1:${PORT:-8080}:8080
    healthcheck:
      test: [CMD, python, -c, "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8080); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
      interval: 30s
      timeout: 5s
      start_period: 30s

  caddy:
    image: caddy:2-alpine
    # One with a DOMAIN, and none without.
    scale: 0${DOMAIN:+1}
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:-}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
