FROM python:3.13.16-slim-trixie@sha256:70729b46c69b4f1e97c4822c1af3df53a1476cf5ddc6c087c0c10bc3a5678c2f

# Debian keeps only the newest patch release, so the pin stops short of it.
RUN apt-get update \
    && apt-get install -y --no-install-recommends "redis-server=5:8.0.*" \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin bot \
    && install -d -o bot -g bot -m 700 /data

COPY pyproject.toml constraints.txt README.md /src/
COPY bot /src/bot
RUN python -m venv /opt/venv \
    && /opt/venv/bin/pip install --no-cache-dir -c /src/constraints.txt /src \
    && /opt/venv/bin/pip uninstall -y pip

# There is no USER line: this script hands a new volume to `bot`, then runs as the volume's owner.
COPY scripts/container-command.sh /usr/local/bin/sette-e-mezzo
RUN chmod 755 /usr/local/bin/sette-e-mezzo

ENV DATA_DIR=/data HOST=0.0.0.0 PORT=8080 PYTHONUNBUFFERED=1
WORKDIR /data
VOLUME /data
EXPOSE 8080
CMD ["sette-e-mezzo"]
