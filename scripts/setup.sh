# Sourced by the other scripts: installs whatever this machine lacks, and leaves `uv` on the PATH.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
PATH="$PATH:$root/.tools/bin:/sbin"
missing=()

# need_command COMMAND PACKAGE and need_library FILE PACKAGE note a Debian package to install.
need_command() { command -v "$1" >/dev/null || missing+=("$2"); }
need_library() { [[ $(ldconfig -p) == *"$1"* ]] || missing+=("$2"); }

need_what_the_game_needs() {
    need_library libGL.so.1 libgl1
    need_library libEGL.so.1 libegl1
    need_library libXrender.so.1 libxrender1
    need_library libfontconfig.so.1 libfontconfig1
    [[ ${missing[*]} != *gl1* ]] || missing+=(libgl1-mesa-dri)
    command -v uv >/dev/null || python3 -m pip --version >/dev/null 2>&1 || missing+=(python3-pip)
    # pymunk, which arcade imports, has Linux wheels for x86 only and is compiled elsewhere.
    if [[ $(uname -m) != x86_64 ]]; then
        need_command gcc build-essential
        local headers
        headers=$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')
        [[ -f $headers/Python.h ]] || missing+=(python3-dev)
    fi
}

install_packages() {
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing with apt-get: $*"
    command -v apt-get >/dev/null || return
    "${as_root[@]}" apt-get -qq update || true # One broken source need not stop the others.
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "$@" >/dev/null
}

# Speaks on stderr only, so that `scripts/play sim --json` prints nothing but its JSON.
install_what_is_missing() {
    if [[ $(uname) == Linux ]]; then
        need_what_the_game_needs
        # Carry on after a failure: `sim` needs none of them, and the game names what it misses.
        ((${#missing[@]} == 0)) || install_packages "${missing[@]}" ||
            echo "Could not install them. Install your system's equivalents of: ${missing[*]}"
    fi
    if ! command -v uv >/dev/null; then
        echo "Installing uv into $root/.tools"
        python3 -m pip install --quiet --no-warn-script-location --target "$root/.tools" uv
    fi
} >&2

# --frozen installs exactly what uv.lock says, and never writes a mirror's addresses into it.
uv_run() { uv run --project "$root" --frozen "$@"; }
