#!/bin/sh
# Packs the PortMaster zip. PortMaster knows a port by its zip's name, so that has no version.
set -eu
. tools/dist/common.sh

port=$stage/faultwarden
copy_licences "$port/licenses" zig
cp tools/dist/portmaster/* "$port"
mv "$port/Faultwarden.sh" "$stage"
for architecture in aarch64 armhf; do
    cp "$BUILD/portable-$architecture/faultwarden" "$port/faultwarden.$architecture"
done

"$BUILD/faultwarden-headless" bot --skill careful --island 2 -o "$stage/match.fwr" >/dev/null
"$BUILD/faultwarden-headless" shot "$stage/match.fwr" --tick 1500 --size 640x480 \
    -o "$port/screenshot.png" >/dev/null
rm "$stage/match.fwr"

zip_stage faultwarden.zip
