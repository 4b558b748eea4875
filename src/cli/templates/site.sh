#!/bin/sh
# The far end of `pawl deploy`: site.sh FOLDER VERB [INCOMING]. FOLDER/current is a link to one of
# FOLDER/releases/N, and releases/N.previous names the release that N replaced. The link changes by
# one rename, so wherever this is stopped, a whole release is being served.
set -eu
kept=5

fail() {
    echo "pawl: $*" >&2
    exit 1
}

serving() { if [ -L current ]; then basename "$(readlink current)"; fi; }

point_at() {
    sync
    ln -s "releases/$1" "releases/link-$$"
    if mv --version >/dev/null 2>&1; then mv -T "releases/link-$$" current; else mv -h "releases/link-$$" current; fi
}

# Keeps what a few rollbacks could reach, and removes the rest of what deploys have made.
tidy() {
    chain=" " release=$(serving) count=0
    while [ -n "$release" ] && [ "$count" -lt "$kept" ]; do
        chain="$chain$release " count=$((count + 1))
        release=$(cat "releases/$release.previous" 2>/dev/null || true)
    done
    for marker in releases/*.previous; do
        release=$(basename "$marker" .previous)
        case $chain in *" $release "*) ;; *) rm -rf "releases/$release" "$marker" ;; esac
    done
    rm -rf releases/incoming-* releases/link-*
}

[ "$2" != begin ] || mkdir -p "$1"
cd "$1"
[ -L current ] || [ ! -e current ] || fail "$1/current is not a link, and is left as it is"

case $2 in
begin)
    mkdir -p releases
    incoming=$(mktemp -d releases/incoming-XXXXXX)
    basename "$incoming"
    ;;
list)
    cd "releases/$3"
    if command -v sha256sum >/dev/null; then set -- sha256sum; else set -- shasum -a 256; fi
    find . -type f -exec "$@" {} + | sed 's|  \./|  |'
    find . ! -type f ! -type d -exec printf '%064d  %s\n' 0 {} \;
    ;;
switch)
    number=$(serving)
    number=$((${number:-0} + 1))
    while [ -e "releases/$number" ]; do number=$((number + 1)); done
    serving >"releases/$number.previous"
    mv "releases/$3" "releases/$number"
    point_at "$number"
    tidy
    echo "$number"
    ;;
rollback)
    before=$(cat "releases/$(serving).previous" 2>/dev/null || true)
    if [ -z "$before" ] || [ ! -d "releases/$before" ]; then fail "there is no earlier release to go back to"; fi
    point_at "$before"
    echo "$before"
    ;;
esac
