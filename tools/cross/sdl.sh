#!/bin/sh
# sdl.sh TARGET: prepares SDL2 from Debian's source package, and prints a folder that holds its
# include/SDL2 and a file, `libs`, of linker options.
set -eu
target=$1
. tools/cross/targets.sh
source=$(tools/cross/debian.sh source libsdl2)

# Handhelds bring their own, patched SDL2, as old as 2.0.10. The game is linked against empty
# functions with the names that 2.0.10 has, so a call to anything newer fails here and not there.
build_stub() {
    mkdir -p include/SDL2
    cp "$source"/include/*.h include/SDL2
    sed -i -E 's/(define SDL_MINOR_VERSION) .*/\1 0/; s/(define SDL_PATCHLEVEL) .*/\1 10/' \
        include/SDL2/SDL_version.h
    awk '/available since SDL/ { newer = $0 !~ /SDL 2\.0\.([0-9]|10)([^0-9]|$)/ }
        /^extern .*SDLCALL$/ { getline rest; $0 = $0 " " rest }
        /^extern .*DECLSPEC/ && match($0, /SDLCALL +SDL_[A-Za-z0-9_]+/) {
            name = substr($0, RSTART, RLENGTH)
            sub(/SDLCALL +/, "", name)
            if (!newer && !seen[name]++) print "void " name "(void) {}"
            newer = 0
        }' include/SDL2/*.h >stub.c
    $cc -O1 -fvisibility=default -shared -Wl,-soname,libSDL2-2.0.so.0 stub.c -o libSDL2.so
    echo "-L$PWD -lSDL2" >libs
}

# Debian's source leaves out the Khronos headers, and the game has no use for them.
build_static() {
    mkdir objects
    (cd objects && "$source/configure" --host="${cc%-gcc}" --prefix="$OLDPWD" --disable-shared \
        --disable-video-vulkan --disable-video-opengles --disable-sensor --disable-power \
        CFLAGS='-O2 -ffunction-sections' && make install)
    rm -rf objects
    pkg-config --define-prefix --static --libs "$PWD/lib/pkgconfig/sdl2.pc" >libs
}

cached "sdl-$target-$(echo "$cc" | cat - "$0" | cksum | cut -d ' ' -f 1)" "build_$sdl"
