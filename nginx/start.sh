#!/bin/sh
# Fills in nginx.conf.template from the environment, then becomes nginx. Arguments are passed on: -t checks it.
set -eu

export LISTEN="${LISTEN:-8080}"
export SITE_DIR="${SITE_DIR:-/data/site}"
API_UPSTREAM="${API_UPSTREAM:-api:3000}"
export RESOLVER="${RESOLVER:-127.0.0.11}"
# No connection comes from a Unix socket, so by default no proxy is believed.
export TRUSTED_PROXY="${TRUSTED_PROXY:-unix:}"
export ACCESS_LOG="${ACCESS_LOG:-/dev/stdout}"
export RUN_DIR="${RUN_DIR:-/tmp/nginx}"

# Several addresses make a group. One that fails is left alone for two seconds. Pages have a group of their own,
# so that a process which is too slow for a page still gets its share of the calls.
export API_NAME="$API_UPSTREAM" PAGES_NAME="$API_UPSTREAM" API_GROUPS=
case "$API_UPSTREAM" in *,*)
  servers=$(printf '%s' "$API_UPSTREAM" | tr , ' ' | sed -E 's/[^ ]+/server & fail_timeout=2s;/g')
  API_NAME=bouture-api PAGES_NAME=bouture-pages
  API_GROUPS="upstream $API_NAME { $servers } upstream $PAGES_NAME { $servers }"
  ;;
esac

# Empty unless the site uses hosted Pusher.
export HOSTED_PUSHER="${PUSHER_KEY:+${PUSHER_CLUSTER:-mt1}}"

mkdir -p "$RUN_DIR"
envsubst '$LISTEN $SITE_DIR $API_NAME $PAGES_NAME $API_GROUPS $HOSTED_PUSHER $RESOLVER $TRUSTED_PROXY $ACCESS_LOG $RUN_DIR' \
  <"$(dirname "$0")/nginx.conf.template" >"$RUN_DIR/nginx.conf"

# nginx ends the error of a request with the visitor's address, the whole URL and the Referer, and no setting
# leaves them out. This filter keeps the cause and the API's address. It ends when nginx does, and no sooner.
errors="$RUN_DIR/errors.$$"
rm -f "$errors"
mkfifo -m 600 "$errors"
(
  trap '' HUP INT QUIT TERM
  # In another locale, a byte that is no character would stop the match.
  LC_ALL=C exec stdbuf -oL sed -E 's|, client: .*(, upstream: )"http://([^/"]*).*|\1\2|; s|, client: .*||'
) <"$errors" >&2 &
exec 3>"$errors"
rm "$errors"

exec nginx -e stderr -c "$RUN_DIR/nginx.conf" "$@"
