# Turns run.sh's measurements into Markdown tables beside their targets, and writes the ratios to
# the file `json`. A row with several cases is judged by its worst.

function ratio_row(name, work, peer_name, target,    i, worst, key) {
    if (!cases[name]) { lacking(name) }
    for (i = 1; i <= cases[name]; i++) {
        key = name SUBSEP i
        if (i == 1 || peer[key] / ours[key] < peer[worst] / ours[worst]) { worst = key }
        if (cases[name] > 1) {
            by_case = by_case (i == 1 ? "| `" name "` |" : "") \
                sprintf(" %.1f / %.0f = %.1f× |", ours[key] / 1000, peer[key] / 1000,
                        peer[key] / ours[key]) (i == cases[name] ? "\n" : "")
            case_heading = (i == 1 ? "| ours / peer, µs |" : case_heading) " " label[key] " |"
        }
    }
    printf "| `%s` | %s | %s | %s | %s | **%.1f×** | %s×%s |\n", name, work, peer_name,
        duration(ours[worst]), duration(peer[worst]), peer[worst] / ours[worst], target,
        verdict(peer[worst] / ours[worst] >= target)
    printf "%s\n  {\"name\": \"%s\", \"ratio\": %.3f, \"target\": %s}", rows++ ? "," : "[", name,
        peer[worst] / ours[worst], target > json
}

function duration(ns) {
    return ns < 10000 ? sprintf("%.0f ns", ns) : sprintf("%.0f µs", ns / 1000)
}

function verdict(met) {
    return met ? "" : ", **missed**"
}

function lacking(name) {
    print "bench: no measurement of " name > "/dev/stderr"
    exit 1
}

function against(key, limit, format, unit) {
    if (!(key in value)) { lacking(key) }
    return sprintf(format " | " format "%s", value[key] / unit, limit,
                   verdict(value[key] / unit <= limit))
}

function count_row(title, cpu, part, small, large) {
    printf "| %s | %s | %s |\n", title, against(cpu " 320x240 " part, small, "%.0f", 1),
        against(cpu " 640x480 " part, large, "%.0f", 1)
}

function watched_row(title, cpu, part) {
    printf "| %s | %.0f | | %.0f | |\n", title, value[cpu " 320x240 " part], value[cpu " 640x480 " part]
}

function budget_row(title, key, limit, format, unit) {
    printf "| %s | %s |\n", title, against(key, limit, format, unit)
}

$1 == "count" {
    value[$2 " " $3 " " $4 " mean"] = $6
    value[$2 " " $3 " " $4 " worst"] = $8
    next
}

$1 == "footprint" {
    value[$2] = $3
    next
}

{
    row = $1 SUBSEP (++cases[$1])
    ours[row] = $2
    peer[row] = $3
    sub(/^[^ ]+ [^ ]+ [^ ]+ */, "")
    label[row] = $0
}

END {
    print "\n| Row | Work | Peer | Ours | Peer's | Ratio | Target |\n|---|---|---|--:|--:|--:|--:|"
    ratio_row("raster", "a whole frame's polygons", "Allegro 4 `polygon3d`", 4)
    ratio_row("raster-portable", "the same, with no vector instructions", "Allegro 4 `polygon3d`", 2.5)
    ratio_row("raster-sdl", "a whole frame's polygons", "SDL2's software renderer", 15)
    ratio_row("frame", "a frame of play: rules, scene, pixels, HUD", "Allegro 4 only filling it", 8)
    ratio_row("connected", "one connectivity check", "the original's method in Node", 30)
    ratio_row("island", "generating island 5", "d3-delaunay in Node", 4)
    ratio_row("checksums", "`frames`: rules, drawing, CRC", "ffmpeg only hashing", 3)
    print "\n]" > json
    printf "\n%s\n|---|--:|--:|--:|--:|\n%s", case_heading, by_case

    print "\n| Thousand instructions a frame | 320×240 | Limit | 640×480 | Limit |"
    print "|---|--:|--:|--:|--:|"
    count_row("ARMv7, mean", "armhf", "picture mean", 400, 700)
    count_row("ARMv7, everything redrawn", "armhf", "redraw mean", 1500, 2500)
    count_row("ARMv7, worst frame of play", "armhf", "play worst", 1500, 2500)
    watched_row("ARMv7, worst frame of all, orbits included", "armhf", "picture worst")
    count_row("i586, mean", "i586", "picture mean", 500, 900)
    count_row("i586, everything redrawn", "i586", "redraw mean", 1800, 3000)
    count_row("i586, worst frame of play", "i586", "play worst", 1800, 3000)
    watched_row("i586, worst frame of all, orbits included", "i586", "picture worst")

    print "\n| Budget | Measured | Limit |\n|---|--:|--:|"
    budget_row("Sound on ARMv7, thousand instructions a tick", "armhf 320x240 sound mean", 80, "%.0f", 1)
    budget_row("Sound on ARMv7, its worst tick", "armhf 320x240 sound worst", 80, "%.0f", 1)
    budget_row("Rules on this CPU, thousand instructions a tick", "native 320x240 rules mean", 30, "%.1f", 1)
    budget_row("Peak memory at 640×480, headless, MB", "headless", 20, "%.1f", 1e6 / 1024)
    budget_row("Peak memory at 640×480, X11 window, MB", "window", 20, "%.1f", 1e6 / 1024)
    budget_row("Stripped binary, KB", "binary", 1457, "%.0f", 1000)
    budget_row("Allocations in 1,000 frames", "allocations", 0, "%.0f", 1)
    budget_row("Paused, % of a core", "paused", 2, "%.1f", 1)
}
