#!/usr/bin/env bash
# Times a real town in this build and in another, turn about: town.sh OTHER_BIN_FOLDER MAP [IMPORT_FLAGS...]
# Each build loads the level that it has imported. Prints medians of seven, in CPU seconds.
set -euo pipefail
ours=$(cd "$(dirname "$0")/../../build/bin" && pwd)
other=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work TIMEFORMAT='%U %S'

# timed JOB COMMAND...
timed() { { time "${@:2}" >/dev/null 2>&1; } 2>>"$work/$1.times"; }
median() { awk '{print $1 + $2}' "$work/$1.times" | sort -n | sed -n 4p; }

for _ in 1 2 3 4 5 6 7; do
    for build in ours other; do
        level=$work/$build.level.json
        timed "import-$build" "${!build}/scorchcore-editor" import "$@" -o "$level"
        timed "load-$build" "${!build}/scorchcore" "$level" --headless --exec "wait 1"
        timed "draw-$build" "${!build}/scorchcore" "$level" --headless --exec "screenshot $work/frame.png"
    done
done
for job in import load draw; do
    echo "$job: $(median "$job-ours") s in $ours, $(median "$job-other") s in $other"
done
