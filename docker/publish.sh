#!/bin/sh
# Publishes the build of an app's image, once the release store can take it.
#
# This is what puts a remote after the shell. `depends_on: shell` cannot, because `up --build mf-chat`
# would then build and publish the shell too. The build is offered again each time the store changes, which
# also serves a remote that needs the new shell, or the new API, of the same `up`.
set -eu

deadline=$(($(date +%s) + ${PUBLISH_WAIT:-60}))
state() { readlink "$DATA_DIR/site/current" || true; cat "$DATA_DIR/site/api-routes" 2>/dev/null || true; }
publish() { bouture deploy "$APP" --from build --if-new; }

while :; do
  tried=$(state)
  publish && exit 0
  echo "Waiting for the other apps, which may be on their way."
  while [ "$(state)" = "$tried" ]; do
    if [ "$(date +%s)" -ge "$deadline" ]; then
      # The old API may have stopped since, while the new one is still on its way.
      publish && exit 0
      echo "$APP was not published." >&2
      exit 1
    fi
    sleep 1
  done
done
