# shellcheck shell=bash
# What the scripts beside this one share. It never changes the working directory, and it prints only to
# standard error, so that arguments and standard output stay the caller's.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=$root/build

say() { printf '%s\n' "$@" >&2; }

# packages_in GROUP...
packages_in() {
    local group names
    while read -r group names; do
        if [[ -n $group && " $* " == *" $group "* ]]; then
            tr -s ' ' '\n' <<<"$names"
        fi
    done <"$root/tools/packages.txt"
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# install_packages GROUP...: needs the network and root only if something is missing.
install_packages() {
    local package missing=() as_root=()
    for package in $(packages_in "$@"); do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    if ! command -v apt-get >/dev/null; then
        # They may well be here under other names, so the build has the last word.
        say "There is no apt here. Install your system's equivalents of these Debian packages:" "  ${missing[*]}"
        command -v cmake >/dev/null || exit 1
        return 0
    fi
    if (($(id -u) != 0)); then
        if ! command -v sudo >/dev/null; then
            say "Some packages are missing, and there is no sudo here. As root, run:" \
                "  apt-get update && apt-get install ${missing[*]}"
            exit 1
        fi
        as_root=(sudo)
    fi
    say "Installing ${missing[*]}"
    # One unreachable source fails the update, though the others may hold all that we need.
    "${as_root[@]}" apt-get update >&2 </dev/null || true
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2 </dev/null; then
        say "These packages could not be installed:" "  ${missing[*]}"
        exit 1
    fi
}

# COYOTE_CMAKE_OPTIONS holds further options for CMake, which the build folder then remembers.
configure() {
    local options
    read -ra options <<<"${COYOTE_CMAKE_OPTIONS:-}"
    cmake -S "$root" --preset default --log-level=WARNING "${options[@]}" >/dev/null
}

# build_target TARGET
build_target() {
    if [[ ! -f $build/build.ninja || -n ${COYOTE_CMAKE_OPTIONS:-} ]]; then
        configure
    fi
    cmake --build "$build" --target "$1" >&2 </dev/null
}
