#!/bin/sh
# Fetches from the mirror that this machine's apt uses, with a private apt state: it needs no root
# and changes neither the machine's packages nor its architectures. Prints the resulting folder.
#   debian.sh source PACKAGE            the package's source, unpacked
#   debian.sh unpack ARCH PACKAGE...    those packages and all that they depend on, unpacked
set -eu
. tools/cross/cache.sh

# shellcheck source=/dev/null
own_release=$(. /etc/os-release && echo "$VERSION_CODENAME")

# private_apt deb|deb-src RELEASE ARCH ARGUMENTS...: apt-get, with its state in ./apt.
private_apt() {
    mkdir -p apt/lists/partial apt/archives/partial apt/none
    : >apt/status
    apt-get indextargets --no-release-info --format "$1 \$(REPO_URI) $2 \$(COMPONENT)" \
        "Release: $own_release" | grep -E ' (main|universe)$' | sort -u >apt/sources.list
    cat >apt/apt.conf <<CONF
Dir::Etc::SourceList "$PWD/apt/sources.list";
Dir::Etc::SourceParts "$PWD/apt/none";
Dir::State::Lists "$PWD/apt/lists";
Dir::State::status "$PWD/apt/status";
Dir::State::extended_states "$PWD/apt/extended_states";
Dir::Cache "$PWD/apt";
#clear APT::Architectures;
#clear APT::Update;
APT::Architecture "$3";
APT::Architectures { "$3"; };
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
CONF
    shift 3
    apt-get -q -y -c apt/apt.conf update && apt-get -q -y -c apt/apt.conf "$@"
}

fetch_source() {
    # A mirror may lack a source file of this release: Debian 12's inih is one such.
    private_apt deb-src "$own_release" all source --download-only "$1" ||
        { rm -f ./*.dsc && private_apt deb-src trixie all source --download-only "$1"; }
    dpkg-source --extract ./*.dsc tree
    rm -rf apt
}

fetch_packages() {
    architecture=$1
    shift
    private_apt deb "$own_release" "$architecture" \
        install --download-only --no-install-recommends "$@"
    for package in apt/archives/*.deb; do
        dpkg-deb --extract "$package" tree
    done
    rm -rf apt
}

verb=$1
shift
case $verb in
source) folder=$(cached "source-$1" fetch_source "$1") ;;
unpack) folder=$(cached "packages-$(echo "$*" | tr ' ' _)" fetch_packages "$@") ;;
*) echo "debian.sh: unknown verb $verb" >&2 && exit 2 ;;
esac
echo "$folder/tree"
