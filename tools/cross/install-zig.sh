#!/bin/sh
# Debian has no zig, whose C compiler brings the two things that Debian's cannot: a libc that runs
# on a Pentium, and links against glibc 2.17. Uses the zig on the PATH, or fetches conda-forge's.
set -eu
. tools/cross/cache.sh

if command -v zig >/dev/null; then
    exit 0
fi
if ! command -v micromamba >/dev/null; then
    echo "deps: the i586 build and the packages need zig 0.13. Put it on the PATH, or install" >&2
    echo "deps: micromamba, and this command will fetch it from conda-forge." >&2
    exit 1
fi
echo "deps: installing zig from conda-forge into $cache/zig" >&2
micromamba create --quiet --yes --prefix "$cache/zig" --override-channels -c conda-forge zig=0.13
# The packages need zig's licence. Its own downloads keep that beside the program.
unpacked=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$cache"/zig/conda-meta/zig-0*.json)
cp "$unpacked/info/licenses/zig-source/LICENSE" "$cache/zig/bin"
