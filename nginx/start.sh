#!/bin/sh
# Fills in nginx.conf.template from the environment, then becomes nginx. Arguments are passed on: -t checks it.
set -eu

export LISTEN="${LISTEN:-8080}"
export SITE_DIR="${SITE_DIR:-/data/site}"
API_UPSTREAM="${API_UPSTREAM:-api:3000}"
export RESOLVER="${RESOLVER:-127.0.0.11}"
export ACCESS_LOG="${ACCESS_LOG:-/dev/stdout}"
export RUN_DIR="${RUN_DIR:-/tmp/nginx}"

# The items of a list, which a person may part with commas or spaces.
items() { printf '%s' "$1" | tr ',\n' '  '; }

export TRUSTED_PROXIES=
TRUSTED_PROXIES=$(items "${TRUSTED_PROXY:-}" | sed -E 's/[^ ]+/set_real_ip_from &;/g')

# Several addresses make a group. One that fails is left alone for two seconds. Pages have a group of their own,
# so that a process which is too slow for a page still gets its share of the calls.
export API_NAME="$API_UPSTREAM" PAGES_NAME="$API_UPSTREAM" API_GROUPS=
case "$API_UPSTREAM" in *,*)
  servers=$(items "$API_UPSTREAM" | sed -E 's/[^ ]+/server & fail_timeout=2s;/g')
  API_NAME=bouture-api PAGES_NAME=bouture-pages
  API_GROUPS="upstream $API_NAME { $servers } upstream $PAGES_NAME { $servers }"
  ;;
esac

# What a browser may connect to besides the site: hosted Pusher, and the operator's own origins.
export CONNECT_SOURCES="${PUSHER_KEY:+ wss://ws-${PUSHER_CLUSTER:-mt1}.pusher.com}"
set -f
for origin in $(items "${CSP_ORIGINS:-}"); do
  if ! printf '%s' "$origin" | grep -Eiqx '(http|ws)s?://(\*\.)?[a-z0-9.-]+(:[0-9]+)?/?'; then
    echo "CSP_ORIGINS has an item that is no origin: set it to a list such as https://errors.example.org." >&2
    exit 1
  fi
  CONNECT_SOURCES="$CONNECT_SOURCES ${origin%/}"
done

# The origin of the map's tiles. Whatever else the address holds is the API's to check.
IMAGE_SOURCES=$(printf '%s' "${MAP_TILES_URL:-}" | sed -nE 's#\{s\}#*#; s#^ *(https?://(\*\.)?[A-Za-z0-9.-]+(:[0-9]+)?)/.*# \1#p')
export IMAGE_SOURCES

mkdir -p "$RUN_DIR"
envsubst '$LISTEN $SITE_DIR $API_NAME $PAGES_NAME $API_GROUPS $CONNECT_SOURCES $IMAGE_SOURCES $RESOLVER $TRUSTED_PROXIES $ACCESS_LOG $RUN_DIR' \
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
