#!/bin/sh
# The image's `sette-e-mezzo`. It runs as whoever owns the data, so that a folder of the host stays
# its user's. A new volume belongs to root, and is first handed to the user `bot`.
set -eu

# Set here too, as an env file with empty values blanks those of the image.
export DATA_DIR="${DATA_DIR:-/data}" HOST="${HOST:-0.0.0.0}" PORT="${PORT:-8080}"

if [ "$(id -u)" = 0 ]; then
    owner=$(stat -c %u:%g "$DATA_DIR" 2>/dev/null) || owner=0:0
    [ "${owner%:*}" != 0 ] || owner=$(id -u bot):$(id -g bot)
    # If this fails, the bot says what is wrong with DATA_DIR.
    { mkdir -p "$DATA_DIR" && chown -R --preserve-root "$owner" "$DATA_DIR"; } 2>/dev/null || true
    export HOME=/nonexistent
    exec setpriv --reuid="${owner%:*}" --regid="${owner#*:}" --clear-groups --no-new-privs \
        /opt/venv/bin/sette-e-mezzo "$@"
fi
exec /opt/venv/bin/sette-e-mezzo "$@"
