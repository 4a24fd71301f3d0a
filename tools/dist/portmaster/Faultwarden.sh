#!/bin/bash
# Starts Faultwarden under PortMaster, whose control.txt sets the variables and functions used here.
# shellcheck disable=SC1090,SC1091,SC2154

for controlfolder in /opt/system/Tools/PortMaster /opt/tools/PortMaster \
    "${XDG_DATA_HOME:-$HOME/.local/share}/PortMaster" /roms/ports/PortMaster; do
    [ -d "$controlfolder" ] && break
done

source "$controlfolder/control.txt"
[ -f "$controlfolder/mod_${CFW_NAME}.txt" ] && source "$controlfolder/mod_${CFW_NAME}.txt"
get_controls

GAMEDIR="/$directory/ports/faultwarden"
GAME="$GAMEDIR/faultwarden.${DEVICE_ARCH}"
cd "$GAMEDIR" || exit 1
# A card that cannot be written must not stop the game.
if : >log.txt; then
    exec >log.txt 2>&1
fi

export FAULTWARDEN_HOME="$GAMEDIR/conf"
export SDL_GAMECONTROLLERCONFIG="$sdl_controllerconfig"
[ -x "$GAME" ] || $ESUDO chmod +x "$GAME"

# The game reads the controller itself; gptokeyb is here for the exit hotkey alone.
$GPTOKEYB "faultwarden.${DEVICE_ARCH}" -c "$GAMEDIR/faultwarden.gptk" &
pm_platform_helper "$GAME"
"$GAME"
pm_finish
