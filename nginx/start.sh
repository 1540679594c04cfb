#!/bin/sh
# Fills in nginx.conf.template from the environment, then becomes nginx. Arguments are passed on: -t checks it.
set -eu

export LISTEN="${LISTEN:-8080}"
export SITE_DIR="${SITE_DIR:-/data/site}"
export API_UPSTREAM="${API_UPSTREAM:-api:3000}"
export RESOLVER="${RESOLVER:-127.0.0.11}"
# No connection comes from a Unix socket, so by default no proxy is believed.
export TRUSTED_PROXY="${TRUSTED_PROXY:-unix:}"
export ACCESS_LOG="${ACCESS_LOG:-/dev/stdout}"
export RUN_DIR="${RUN_DIR:-/tmp/nginx}"

mkdir -p "$RUN_DIR"
envsubst '$LISTEN $SITE_DIR $API_UPSTREAM $RESOLVER $TRUSTED_PROXY $ACCESS_LOG $RUN_DIR' \
  <"$(dirname "$0")/nginx.conf.template" >"$RUN_DIR/nginx.conf"
exec nginx -e stderr -c "$RUN_DIR/nginx.conf" "$@"
