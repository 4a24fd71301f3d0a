#!/bin/sh
# Fails if one of the named files of src includes a header from a layer that it must not know.
exec awk '
BEGIN {
    uses["base"] = ""
    uses["raster"] = "base"
    uses["island"] = "base"
    uses["match"] = "island base"
    uses["audio"] = uses["bot"] = uses["replay"] = "match " uses["match"]
    uses["scene"] = "raster match " uses["match"]
    uses["ui"] = "scene " uses["scene"]
    uses["app"] = "ui scene audio bot replay " uses["scene"]
    uses["cli"] = uses["libretro"] = "app " uses["app"]
    uses["headless"] = uses["sdl"] = "cli " uses["cli"]
}
function refuse(reason) {
    print FILENAME ":" FNR ": " reason
    failed = 1
}
FNR == 1 {
    split(FILENAME, folders, "/")
    layer = folders[2]
    if (!(layer in uses)) refuse("tools/check-layers.sh does not know the layer " layer)
}
/^# *include *"/ {
    split($0, parts, "[\"/]")
    if (!index(" " layer " " uses[layer] " ", " " parts[2] " ")) {
        refuse(layer " must not include " parts[2] "; it may use: " uses[layer])
    }
}
/^# *include *<SDL/ && layer != "sdl" { refuse("only src/sdl includes SDL") }
/^# *include *<(time|unistd|fcntl|dirent|windows|sys\/[a-z]*)\.h>/ {
    if (layer != "app" && uses[layer] !~ /app/) refuse("nothing below app reads clocks or files")
}
END { exit failed }
' "$@" </dev/null
