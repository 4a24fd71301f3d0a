# shellcheck shell=sh disable=SC2154 # common.sh comes first
# Sourced. Makes $root: a new Debian system that has only a compiler, make and git. Needs root.
. tools/cross/cache.sh

[ "$(id -u)" = 0 ] || fail "debootstrap and chroot need root"

bootstrap() {
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' "Release: $1" | head -n 1)
    debootstrap --variant=minbase --include=gcc,make,git "$1" root "$mirror"
}

# shellcheck source=/dev/null
release=$(. /etc/os-release && echo "$VERSION_CODENAME")
pristine=$(cached "debootstrap-$release" bootstrap "$release")
root=$scratch/root
cp -a "$pristine/root" "$root"
cp /etc/resolv.conf /etc/hosts "$root/etc"

# "$enter" COMMAND runs a shell command in there. Its mounts end with it.
enter=$scratch/enter
cat >"$enter" <<ENTER
#!/bin/sh
exec unshare --mount --mount-proc="$root/proc" chroot "$root" env -i HOME=/root \\
    PATH=/usr/sbin:/usr/bin DISPLAY=$DISPLAY SDL_AUDIODRIVER=dummy sh -ec "\$1"
ENTER
chmod +x "$enter"
