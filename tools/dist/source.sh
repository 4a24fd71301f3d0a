#!/bin/sh
# Packs the files that git tracks, as they are now, so that the source matches the binaries.
set -eu
. tools/dist/common.sh

name=faultwarden-$version
git ls-files -z >"$stage/files"
tar --create --gzip --file "$dist/$name.tar.gz" --transform "s,^,$name/," \
    --owner=0 --group=0 --numeric-owner --null --files-from "$stage/files"
echo "wrote $BUILD/dist/$name.tar.gz"
