#!/bin/sh
# The image's `sette-e-mezzo`. A new volume belongs to root, and so does a console on Fly:
# hand the data to the user `bot`, then become that user.
set -eu

# Set here too, as an env file with empty values blanks those of the image.
export DATA_DIR="${DATA_DIR:-/data}" HOST="${HOST:-0.0.0.0}" PORT="${PORT:-8080}"

if [ "$(id -u)" = 0 ]; then
    # If this fails, the bot says what is wrong with DATA_DIR.
    { mkdir -p "$DATA_DIR" && chown -R --preserve-root bot:bot "$DATA_DIR"; } 2>/dev/null || true
    export HOME=/nonexistent
    exec setpriv --reuid=bot --regid=bot --clear-groups --no-new-privs \
        /opt/venv/bin/sette-e-mezzo "$@"
fi
exec /opt/venv/bin/sette-e-mezzo "$@"
