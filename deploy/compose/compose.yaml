# In this folder, with NATS_PASSWORD and REDIS_PASSWORD in a file named .env:
#   docker compose up --build --detach --scale room=2 --scale gateway=2
# SITE=games.example.org in .env makes the proxy fetch a certificate and serve HTTPS.
# SIXTRIES_ settings go in .env too. Needs Compose 2.24 or newer. For a public site:
#   SIXTRIES_SITE_NAME='Our games'
#   SIXTRIES_LOGO_FILE=/etc/sixtries/logo.png
#   SIXTRIES_FOOTER_LINKS='Legal notice=https://example.org/legal'
#   SIXTRIES_HOST_PASSPHRASE='four words or more'
#   SIXTRIES_NAME_FILTER=on
#   SIXTRIES_FRAME_ANCESTORS=https://school.example.org
#   SIXTRIES_MAX_STORE_MB=1024
name: sixtries

x-service: &service
  image: sixtries:0.1.0
  pull_policy: never
  env_file: [{ path: .env, required: false }]
  environment:
    SIXTRIES_NATS_URL: nats://sixtries:${NATS_PASSWORD:?put a random one in .env}@nats:4222
    SIXTRIES_REDIS_URL: redis://:${REDIS_PASSWORD:?put a random one in .env}@redis:6379
    # No gateway publishes a port, so only the proxy reaches one.
    SIXTRIES_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  depends_on:
    nats: { condition: service_healthy }
    redis: { condition: service_healthy }
  # For the settings that name a file. Every service checks them, as user 10001.
  volumes: ["./files:/etc/sixtries:ro"]
  networks: [inside]
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  dictionary: { <<: *service, command: [run, dictionary] }
  room: { <<: *service, command: [run, room] }
  scoring: { <<: *service, command: [run, scoring] }
  geo: { <<: *service, command: [run, geo] }
  gateway:
    <<: *service
    command: [run, gateway]
    build: { context: ../.., dockerfile: deploy/Dockerfile }

  proxy:
    image: caddy:2-alpine
    environment:
      SITE: ${SITE:-:80}
    ports: ["80:80", "443:443"]
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
    depends_on:
      gateway: { condition: service_healthy }
    networks: [inside, outside]
    restart: unless-stopped

  nats:
    image: nats:2-alpine
    command: [nats-server, -c, /etc/nats.conf]
    configs: [{ source: nats, target: /etc/nats.conf }]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
    networks: [inside]
    restart: unless-stopped

  redis:
    image: redis:8-alpine
    command: [redis-server, /etc/redis.conf]
    configs: [{ source: redis, target: /etc/redis.conf }]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      start_period: 60s
    networks: [inside]
    restart: unless-stopped

configs:
  nats:
    content: |
      http: "127.0.0.1:8222"
      authorization { user: sixtries, password: "${NATS_PASSWORD}" }
      ping_interval: "2s"
      ping_max: 2
      write_deadline: "2s"
  redis:
    content: |
      requirepass "${REDIS_PASSWORD}"
      save ""
      appendonly yes
      appendfsync always
      maxmemory-policy noeviction

networks:
  inside: { internal: true }
  outside: {}

volumes:
  certificates: {}
  redis: {}
