#!/bin/sh
# Usage: provide.sh venv|redis|chromium|fonts|node|caddy|compose
# Does nothing if it is there already, and says what it will install before it does.
set -eu

fail() {
    echo "$*" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        echo "That needs root, and there is no sudo here." >&2
        return 1
    fi
}

# install_package WHAT DEBIAN_NAME OTHER_NAME
install_package() {
    for manager in apt-get dnf pacman apk zypper brew; do
        have "$manager" || continue
        if [ "$manager" = apt-get ]; then package=$2; else package=$3; fi
        echo "$1 is missing: installing the package $package with $manager."
        case $manager in
        apt-get)
            # One broken source fails the update, yet the others may have the package.
            as_root sh -c 'apt-get update -qq; DEBIAN_FRONTEND=noninteractive \
                apt-get install -y -qq --no-install-recommends "$0"' "$package" >/dev/null
            ;;
        dnf | zypper) as_root "$manager" install -y "$package" ;;
        pacman) as_root pacman -S --needed --noconfirm "$package" ;;
        apk) as_root apk add "$package" ;;
        brew) brew install "$package" ;;
        esac || fail "Could not install $1: install the package $package, then try again."
        return
    done
    fail "$1 is missing and no known package manager is here: install it, then try again."
}

have_redis() {
    for program in redis-server valkey-server; do
        case $("$program" --version 2>/dev/null) in
        *" v="[1-5].* | *" v=6."[01].*) ;;
        *" v="*) return 0 ;;
        esac
    done
    return 1
}

provide_redis() {
    have_redis && return
    have redis-server || install_package Redis redis-server redis
    have_redis || fail "Redis 6.2 or later is needed: put a newer redis-server or valkey-server on PATH."
}

find_python() {
    for python in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
        [ -z "${PYTHON:-}" ] || break
    done
    fail "Python 3.11 or later is needed: install it, or name it as in make PYTHON=/path/to/python."
}

provide_venv() {
    .venv/bin/python -m pip --version >/dev/null 2>&1 && return
    find_python
    if ! "$python" -c 'import ensurepip' 2>/dev/null; then
        version=$("$python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
        install_package "Python's venv module" "python$version-venv" python3-pip
    fi
    "$python" -m venv --clear .venv
}

have_compose() {
    { docker compose version || docker-compose version || .tools/bin/docker-compose version; } 2>/dev/null |
        grep -q '^Docker Compose version'
}

# Version 2.24 or later, which Debian has from 13 on.
provide_compose() {
    have_compose && return
    if have micromamba; then
        echo "Compose is missing: installing it into .tools with micromamba."
        micromamba create -q -y -p "$PWD/.tools" -c conda-forge docker-compose
    else
        install_package Compose docker-compose docker-compose
    fi
    have_compose || fail "Docker Compose 2.24 or later is needed: put it on PATH."
}

case ${1:-} in
caddy) have caddy || install_package Caddy caddy caddy ;;
compose) provide_compose ;;
venv) provide_venv ;;
redis) provide_redis ;;
chromium) have chromium || have chromium-browser || install_package Chromium chromium chromium ;;
node) have npm || install_package npm npm npm ;;
fonts)
    fc-list | grep -q Roboto || install_package Roboto fonts-roboto-unhinted google-roboto-fonts
    fc-list | grep -q NotoColorEmoji ||
        install_package "Noto Color Emoji" fonts-noto-color-emoji google-noto-color-emoji-fonts
    ;;
*) fail "Usage: provide.sh venv|redis|chromium|fonts|node|caddy|compose" ;;
esac
