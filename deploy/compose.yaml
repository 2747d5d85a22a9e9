# The bot behind an https proxy. Copy example.env to .env, then: docker compose up -d --build
name: gamenight

x-service: &service
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # rotates, unlike the default

services:
  bot:
    <<: *service
    build: ..
    init: true
    stop_grace_period: 30s
    env_file: .env
    environment:
      GAMENIGHT_WEB_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env to this machine's public name}
    volumes:
      - data:/data

  proxy:
    <<: *service
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - proxy-state:/config

volumes:
  data:
  certificates:
  proxy-state:
