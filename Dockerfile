# Targets: `api`, `nginx`, and `app`, which takes the app's name as APP. See docs/installing.md.

FROM node:24-bookworm-slim AS base
WORKDIR /bouture

# The manifests alone, so that a change of source installs nothing again.
FROM base AS manifests
COPY . .
RUN mkdir manifests && cp --parents package.json package-lock.json */package.json manifests

FROM base AS sources
COPY --from=manifests /bouture/manifests .
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .

FROM sources AS bundle
RUN node --import tsx platform/src/pack/main.ts --without-apps

FROM sources AS build
ARG APP
RUN node platform/bin/bouture.js build "$APP"

# The `bouture` command and the server, without sources, build tools or apps.
FROM base AS command
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund
COPY platform/bin platform/bin
RUN mkdir bin && ln -s ../platform/bin/bouture.js bin/bouture
ENV PATH=/bouture/bin:$PATH DATA_DIR=/data
# A new volume takes the owner of the folder that it covers.
RUN mkdir -p "$DATA_DIR/site" && chown -R node:node "$DATA_DIR"
COPY --from=bundle /bouture/dist dist
USER node

FROM command AS api
ENV HOST=0.0.0.0 PORT=3000
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["bouture", "start", "--api-only"]

FROM command AS app
ARG APP
ENV APP=$APP
COPY docker/publish.sh .
COPY --from=build /bouture/$APP/dist build
CMD ["sh", "publish.sh"]

FROM debian:bookworm-slim AS nginx
RUN apt-get update \
  && apt-get install -y --no-install-recommends nginx libnginx-mod-http-brotli-static gettext-base \
  && rm -rf /var/lib/apt/lists/*
COPY nginx /bouture/nginx
USER www-data
EXPOSE 8080
STOPSIGNAL SIGQUIT
CMD ["sh", "/bouture/nginx/start.sh"]
