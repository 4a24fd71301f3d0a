#!/bin/sh
# An mp4 is always H.264. A mock ffmpeg has only the encoders named in $ENCODERS, and writes the
# name of the one that it used as its output.
# shellcheck source=tests/cli/common.sh
. tests/cli/common.sh

mkdir "$scratch/bin"
cat >"$scratch/bin/ffmpeg" <<'MOCK'
#!/bin/sh
cat >/dev/null
encoder=mpeg4
for word; do
    [ "${previous:-}" != -c:v ] || encoder=$word
    previous=$word
done
case " mpeg4 $ENCODERS " in *" $encoder "*) ;; *) exit 1 ;; esac
case $word in file:*) echo "$encoder" >"${word#file:}" ;; esac
MOCK
chmod +x "$scratch/bin/ffmpeg"
PATH=$scratch/bin:$PATH

export ENCODERS=
expect 2 'neither libx264 nor libopenh264' export run.fwr --to 5 -o video.mp4
only_files run.fwr
for ENCODERS in libopenh264 'libx264 libopenh264'; do
    expect 0 '' export run.fwr --to 5 -o video.mp4
    [ ! -s "$err" ] || fail "$(cat "$err")"
    [ "$(cat video.mp4)" = "${ENCODERS% *}" ] || fail "$ENCODERS gave $(cat video.mp4)"
done
