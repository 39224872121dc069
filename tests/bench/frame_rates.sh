#!/usr/bin/env bash
# Times frames in this build and in another, turn about, in a window of 1280x720 on software OpenGL:
#     frame_rates.sh OTHER_BIN_FOLDER MAP [--headless]
# Both play the other build's Night Shift, its Archipelago and its import of MAP. The bots of two builds do not fight
# alike, so each figure is the mean of three seeds. SCENES, a pattern, and QUALITIES choose some of the rows.
set -euo pipefail
[ -n "${SCORCHCORE_IN_XVFB:-}" ] || SCORCHCORE_IN_XVFB=1 exec xvfb-run -a -s '-screen 0 1280x720x24' "$0" "$@"
# shellcheck source=tests/bench/rows.sh
source "$(dirname "$0")/rows.sh"
export LIBGL_ALWAYS_SOFTWARE=1 SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work
ours=$root/build/bin other=$1 flags=("${@:3}")
shipped=$other/../share/scorchcore
"$other/scorchcore-editor" import "$2" -o "$work/theirs.level.json" >/dev/null 2>&1
"$ours/scorchcore-editor" import "$2" -o "$work/afresh.level.json" >/dev/null 2>&1

# frame BIN_FOLDER COMMANDS ARGS...: prints the milliseconds of a frame after those commands.
frame() {
    "$1/scorchcore" "${@:3}" "${flags[@]}" --size 1280x720 --exec "set vsync off; $2; bench ${FRAMES:-300}; quit" | jq .ms_mean
}

# compare NAME OUR_LEVEL THEIR_LEVEL COMMANDS [ARGS...]
compare() {
    local quality seed
    [[ $1 =~ ${SCENES:-.} ]] || return 0
    for quality in ${QUALITIES:-low medium}; do
        for seed in ${SEEDS:-1 2 3}; do
            echo "$(frame "$ours" "$4" ${2:+"$2"} "${@:5}" --quality "$quality" --seed "$seed")" \
                "$(frame "$other" "$4" ${3:+"$3"} "${@:5}" --quality "$quality" --seed "$seed")"
        done | awk -v name="$1" -v quality="$quality" '{ ours += $1; other += $2 }
            END { printf "| %s | `%s` | %.1f ms | %.1f ms | %.2f |\n", name, quality, ours / NR, other / NR, other / ours }'
    done
}

into_fight="bot on; wait ${TICKS:-600}"
artillery=(--mode artillery --players 4 --computers 4)
echo "| Scene | Quality | A frame | In the other build | Times its frame rate |"
echo "|---|---|---|---|---|"
compare "Night Shift" "$shipped/levels/4-night-shift.level.json" "$shipped/levels/4-night-shift.level.json" "$into_fight"
compare "The other's import" "$work/theirs.level.json" "$work/theirs.level.json" "$into_fight"
compare "Imported afresh" "$work/afresh.level.json" "$work/theirs.level.json" "$into_fight"
compare "Artillery on hills" "" "" "wait 40" "${artillery[@]}"
compare "Artillery on Archipelago" "$shipped/battlefields/archipelago.level.json" "$shipped/battlefields/archipelago.level.json" "wait 40" "${artillery[@]}"
