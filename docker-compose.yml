# docs/installing.md explains this file.
name: bouture

# With the S3 settings, the release store lives in S3 and PostgreSQL, and the volume `site` is a copy of it.
x-store: &store
  DATABASE_URL: postgres://bouture@postgres:5432/bouture
  # Outside the URL, where some characters would need escaping.
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a password of your own in .env}
  S3_ENDPOINT: ${S3_ENDPOINT:-}
  S3_BUCKET: ${S3_BUCKET:-}
  S3_ACCESS_KEY: ${S3_ACCESS_KEY:-}
  S3_SECRET_KEY: ${S3_SECRET_KEY:-}
  S3_REGION: ${S3_REGION:-}

# An app's service publishes its build into the release store, and exits. It has no `depends_on`, because
# `up --build mf-chat` would rebuild and run that service too: docker/publish.sh waits for the shell instead.
x-app: &app
  init: true
  environment:
    <<: *store
    SOURCE_COMMIT: ${SOURCE_COMMIT:-}
  networks: [default, database]
  volumes:
    - site:/data/site

services:
  shell:
    <<: *app
    build: { context: ., target: app, args: { APP: shell } }

  mf-catalogue:
    <<: *app
    build: { context: ., target: app, args: { APP: mf-catalogue } }

  mf-content:
    <<: *app
    build: { context: ., target: app, args: { APP: mf-content } }

  mf-chat:
    <<: *app
    build: { context: ., target: app, args: { APP: mf-chat } }

  mf-account:
    <<: *app
    build: { context: ., target: app, args: { APP: mf-account } }

  nginx:
    build: { context: ., target: nginx }
    restart: unless-stopped
    environment:
      # A proxy on the host arrives from the gateway of Docker's network, which lies in one of these ranges.
      TRUSTED_PROXY: ${TRUSTED_PROXY:-172.16.0.0/12,192.168.0.0/16}
      CSP_ORIGINS: ${CSP_ORIGINS:-}
      MAP_TILES_URL: ${MAP_TILES_URL:-}
      # For the CSP. The secret stays with the API.
      PUSHER_KEY: ${PUSHER_KEY:-}
      PUSHER_CLUSTER: ${PUSHER_CLUSTER:-}
    ports:
      - ${BIND:-127.0.0.1:8080}:8080
    volumes:
      # Without `nocopy`, this image could leave a new volume to root.
      - site:/data/site:ro,nocopy

  # With no port or container name of its own, it takes `--scale api=2`: nginx finds each copy by DNS.
  api:
    build: { context: ., target: api }
    restart: unless-stopped
    init: true
    # The API gives the requests in flight 10 seconds.
    stop_grace_period: 15s
    environment:
      <<: *store
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
      TRUST_PROXY: 'true'
      METRICS_TOKEN: ${METRICS_TOKEN:-}
      MAIL_FROM: ${MAIL_FROM:-}
      OPERATOR_EMAIL: ${OPERATOR_EMAIL:-}
      MODERATION: ${MODERATION:-}
      MAP_TILES_URL: ${MAP_TILES_URL:-}
      MAP_TILES_CREDIT: ${MAP_TILES_CREDIT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      SERVICES: ${SERVICES:-}
      SMTP_URL: ${SMTP_URL:-}
      PUSHER_APP_ID: ${PUSHER_APP_ID:-}
      PUSHER_KEY: ${PUSHER_KEY:-}
      PUSHER_SECRET: ${PUSHER_SECRET:-}
      PUSHER_CLUSTER: ${PUSHER_CLUSTER:-}
    networks: [default, database]
    volumes:
      - data:/data
      - site:/data/site
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: bouture
      POSTGRES_PASSWORD: *password
    healthcheck:
      # Over TCP, which the temporary server of a first start does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, bouture]
      interval: 2s
      start_period: 60s
    networks: [database]
    volumes:
      - database:/var/lib/postgresql/data

networks:
  database:
    internal: true

volumes:
  site:
  data:
  database:
