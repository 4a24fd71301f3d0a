#!/bin/sh
# count.sh CPU SEED WxH EVERY [FUNCTIONS]: thousands of instructions a frame on CPU, which is a cross
# target or "native". Draws one stretch of frames in EVERY. Each frame includes its tick of the
# rules. With FUNCTIONS, also lists that many of the dearest functions of each part.
set -eu
cpu=$1
functions=${5:-0}
log=$BUILD/bench/count-$cpu-$3.log
set -- "$2" "${3%x*}" "${3#*x}" "$4"
plugin=$BUILD/bench/count.so
if [ "$cpu" = native ]; then
    "qemu-$(uname -m)" -plugin "$plugin" "$BUILD/bench/counted" "$@" >"$log"
else
    tools/cross/run.sh "$cpu" -plugin "$plugin" "$BUILD/$cpu/bench/counted" "$@" >"$log"
fi

awk -v functions="$functions" '
    function book(part, cost) {
        sum[part] += cost
        runs[part]++
        if (cost > most[part]) { most[part] = cost; most_at[part] = tick - 1 }
    }
    $1 == "profile" { profile[$2 " " $4] += $3; next }
    $1 == "rules" { rules = $2; tick++ }
    $1 == "play" || $1 == "interlude" { book("picture", $2 + rules) }
    { book($1, $2 + ($1 == "rules" || $1 == "sound" ? 0 : rules)) }
    END {
        parts = split("picture play redraw sound rules", names)
        for (i = 1; i <= parts; i++) {
            part = names[i]
            if (!runs[part]) continue
            printf "%-8s mean %7.1f  worst %7.1f  at tick %d\n", part,
                sum[part] / runs[part] / 1000, most[part] / 1000, most_at[part]
        }
        if (!functions) exit
        runs["worst"] = 1
        parts = split("play worst redraw sound rules", names)
        for (i = 1; i <= parts; i++) {
            print "\nin " names[i]
            fflush()
            dearest = "sort -rn | sed -n 1," functions "p"
            for (key in profile) {
                split(key, words)
                if (words[1] == names[i])
                    printf "%9.1f %s\n", profile[key] / runs[words[1]] / 1000, words[2] | dearest
            }
            close(dearest)
        }
    }' "$log"
