#!/bin/sh
# The zip has PortMaster's layout, and its script starts each ARM binary, under qemu, against a
# mock of the control folder. The exit hotkey's SIGTERM ends the game and lets the script finish.
set -eu
. tests/dist/common.sh

# play_on DEVICE_ARCH DEBIAN_ARCHITECTURE QEMU
play_on() {
    device=$scratch/$1
    port=$device/roms/ports/faultwarden
    mkdir -p "$device/roms/ports" "$device/PortMaster"
    unzip -q "$build/dist/faultwarden.zip" -d "$device/roms/ports"
    [ "$(cd "$device/roms/ports" && echo *)" = 'Faultwarden.sh faultwarden' ] || fail "wrong root"
    for file in port.json gameinfo.xml screenshot.png faultwarden.md; do
        test -s "$port/$file" || fail "no $file"
    done
    require_licences "$port/licenses" zig-runtime
    require_old_glibc "$port/faultwarden.$1"

    cp tests/dist/control.txt "$device/PortMaster"
    echo 'note mod' >"$device/PortMaster/mod_Mock.txt"
    libraries=$(tools/cross/debian.sh unpack "$2" libsdl2-2.0-0)
    start_game env XDG_DATA_HOME="$device" DEVICE_ARCH="$1" MOCK_QEMU="$3 -L $libraries" \
        bash "$device/roms/ports/Faultwarden.sh"
    play_match "portmaster-$1" "$port/conf"
    kill -TERM "$(cat "$device/game.pid")"
    within 3 grep -q pm_finish "$device/calls"
    stop_game

    # gptokeyb runs in the background, so its line may come anywhere.
    grep -qx "gptokeyb faultwarden.$1 -c $port/faultwarden.gptk" "$device/calls" || fail "no gptokeyb"
    calls=$(grep -v gptokeyb "$device/calls" | tr '\n' ,)
    [ "$calls" = "mod,get_controls,pm_platform_helper,game with mapping,exit 0,pm_finish," ] ||
        fail "unexpected calls: $calls"
}

play_on aarch64 arm64 'qemu-aarch64 -cpu cortex-a53'
play_on armhf armhf 'qemu-arm -cpu cortex-a7'
