#!/usr/bin/env bash
# Frames of both modes on software OpenGL at 1280x720. Artillery runs in a window under Xvfb, as Scorched3D does beside
# it if SCORCHED3D_FPS names the script that measures that.
set -euo pipefail
[ -n "${SCORCHCORE_IN_XVFB:-}" ] || SCORCHCORE_IN_XVFB=1 exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" "$@"
# shellcheck source=tests/bench/rows.sh
source "$(dirname "$0")/rows.sh"
export LIBGL_ALWAYS_SOFTWARE=1 SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work
peer_tool=${SCORCHED3D_FPS:-}
# Fifteen seconds of play hold two turns: aiming, the shell's flight, its blast and its crater.
frames=${FRAMES:-900}

# artillery QUALITY ARGS...: prints the milliseconds of a frame and the peak MiB.
artillery() {
    /usr/bin/time -o "$work/time" -f %M scorchcore --mode artillery --players 4 --computers 4 --size 1280x720 \
        --quality "$@" --exec "set vsync off; bench $frames; quit" >"$work/bench"
    echo "$(jq .ms_mean "$work/bench") $(($(cat "$work/time") / 1024))"
}

# The same hills over ten times the area, which is dug on a grid of nine times the samples.
scorchcore-editor new --terrain hills --seed 1 -o "$work/hills.level.json" >/dev/null
jq '.bounds.min[0:2] = [-632, -632] | .bounds.max[0:2] = [632, 632] | .spawns = []' "$work/hills.level.json" >"$work/wide.level.json"

for pair in "medium default" "low fastest"; do
    read -r quality detail <<<"$pair"
    peer_frame=() peer_memory=()
    if [ -x "$peer_tool" ] && rate=$(/usr/bin/time -o "$work/time" -f %M "$peer_tool" "$detail"); then
        peer_frame=("Scorched3D, $detail" "$(jq -n "1000 / $rate")")
        peer_memory=("Scorched3D, $detail" $(($(cat "$work/time") / 1024)))
    fi
    read -r ms memory < <(artillery "$quality")
    read -r wide_ms wide_memory < <(artillery "$quality" "$work/wide.level.json")
    row "An artillery frame on $quality" "400 m of hills" "$ms" ms "${peer_frame[@]}"
    row "An artillery frame on $quality" "1,264 m of hills" "$wide_ms" ms
    [ "$quality" = medium ] || continue
    row "Artillery's peak memory" "400 m of hills" "$memory" MiB "${peer_memory[@]}"
    row "Artillery's peak memory" "1,264 m of hills" "$wide_memory" MiB
done

# The tanks have dropped in after 40 ticks.
read -r seconds _ < <(measure 3 scorchcore --mode artillery --players 4 --exec "wait 40; quit")
row "From launch to artillery's first turn" "400 m of hills" "$seconds" s
read -r seconds _ < <(measure 3 scorchcore "$work/wide.level.json" --mode artillery --players 4 --exec "wait 40; quit")
row "From launch to artillery's first turn" "1,264 m of hills" "$seconds" s

falling_frames_bench
skinning_bench

for quality in low medium; do
    for fight in "1-first-light 400" "4-night-shift 1300"; do
        read -r map ticks <<<"$fight"
        level=$root/assets/former/0.1.0/$map.level.json
        ms=$(scorchcore "$level" --headless --quality "$quality" --exec "bot on; wait $ticks; bench 300" | jq .ms_mean)
        row "A mech frame on $quality" "$(jq '.buildings | length' "$level") buildings" "$ms" ms
    done
done
