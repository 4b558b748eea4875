#!/bin/sh
# Puts Homebrew's SDL2 inside an .app from `pawl build`, and signs it, so that it runs on another
# Mac. With no identity the signature is ad hoc. This script has not been run.
set -eu

app=${1:?usage: finish-app.sh NAME.app [IDENTITY]}
identity=${2:--}
library=libSDL2-2.0.0.dylib
inside=$app/Contents/Frameworks/$library

if [ ! -f "$app/Contents/Resources/game.pawl" ]; then
    echo "$app was not made by pawl build" >&2
    exit 1
fi
mkdir -p "$app/Contents/Frameworks"
install -m 755 "$(brew --prefix sdl2)/lib/$library" "$inside"
install_name_tool -id "@rpath/$library" "$inside"
# Notarising needs the hardened runtime, which would refuse a library signed ad hoc.
if [ "$identity" = - ]; then set --; else set -- --options runtime --timestamp; fi
codesign --force --sign "$identity" "$@" "$inside"
codesign --force --sign "$identity" "$@" "$app"
