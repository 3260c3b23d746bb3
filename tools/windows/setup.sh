# shellcheck shell=bash
# What the scripts beside this one share.

# shellcheck source=tools/setup.sh
source "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../setup.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/coyote/windows
windows_build=$root/build-windows
host=x86_64-w64-mingw32

fail() {
    say "$@"
    exit 1
}
