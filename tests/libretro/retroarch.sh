#!/bin/sh
# retroarch.sh CORE [SCREENSHOT]: real RetroArch starts the core with no content, loads a state of a
# match, and records what it is handed. Each frame must have the checksum that `frames` prints.
set -eu
build=${BUILD:-build}
game=$build/faultwarden-headless
count=600
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# RetroArch allows save states only to a core in its cores folder, where it has found the info file.
mkdir "$scratch/saves" "$scratch/states" "$scratch/cores"
cp "$1" src/libretro/*.info "$scratch/cores"
cat >"$scratch/retroarch.cfg" <<END
video_driver = "sdl2"
input_driver = "sdl2"
input_joypad_driver = "null"
audio_enable = "false"
midi_driver = "null"
video_scale = "1"
menu_driver = "rgui"
video_vsync = "false"
audio_sync = "false"
video_gpu_screenshot = "false"
pause_nonactive = "false"
suspend_screensaver_enable = "false"
gamemode_enable = "false"
network_cmd_enable = "false"
network_remote_enable = "false"
netplay_public_announce = "false"
netplay_nat_traversal = "false"
network_on_demand_thumbnails = "false"
menu_show_online_updater = "false"
menu_show_core_updater = "false"
cheevos_enable = "false"
discord_allow = "false"
config_save_on_exit = "false"
libretro_directory = "$scratch/cores"
libretro_info_path = "$scratch/cores"
savefile_directory = "$scratch/saves"
savestate_directory = "$scratch/states"
savestate_auto_load = "true"
rewind_enable = "true"
END
printf '%s\n' 'format = matroska' 'vcodec = ffv1' 'pix_fmt = bgr0' 'acodec = flac' >"$scratch/record.cfg"

# This state was saved after the first 11 ticks of Mistwood, with hands off.
first=11
cp "$build/states/mistwood.state" "$scratch/states/Faultwarden.state.auto"
printf '%s\n' 'faultwarden replay 1' 'rules built-in' 'island 3' "$((first + count)) wait" >"$scratch/idle.fwr"

export HOME="$scratch" XDG_CONFIG_HOME="$scratch" SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0
timeout 300 xvfb-run -a retroarch --verbose \
    --config "$scratch/retroarch.cfg" --libretro "$scratch"/cores/*.so --max-frames $((count + 120)) \
    --record "$scratch/seen.mkv" --recordconfig "$scratch/record.cfg" \
    --max-frames-ss --max-frames-ss-path "${2:-$scratch/last.png}" >"$scratch/log" 2>&1 ||
    { cat "$scratch/log" && exit 1; }

"$game" frames "$scratch/idle.fwr" --from "$first" | awk '!/^#/ { print $NF }' >"$scratch/expected"
# RetroArch loads a state in the background, so a few frames of the title come first.
ffmpeg -v error -i "$scratch/seen.mkv" -map 0:v -fps_mode passthrough -pix_fmt rgb24 \
    -f framehash -hash crc32 - | awk -v start="$(head -n 1 "$scratch/expected")" -v count="$count" \
    '!/^#/ && (taken || $NF "" == start) && taken++ < count { print $NF }' >"$scratch/seen"
if ! cmp "$scratch/expected" "$scratch/seen" || ! grep -q 'Initializing rewind' "$scratch/log"; then
    cat "$scratch/log"
    exit 1
fi
echo "RetroArch was handed $(wc -l <"$scratch/seen") frames, and each has our checksum"
