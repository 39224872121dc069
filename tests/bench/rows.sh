#!/usr/bin/env bash
# What the benchmark scripts share. Each prints rows, which table.sh lays out.
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
PATH=$root/build/bin:$PATH
export LC_ALL=C
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# row JOB SIZE VALUE UNIT [PEER VALUE]...: a job's second row is at ten times the size of its first.
row() { (IFS=$'\t' && echo "$*"); }

# measure RUNS COMMAND...: prints the seconds and the peak MiB of the median run.
measure() {
    local run began
    for ((run = 0; run < $1; run++)); do
        began=$EPOCHREALTIME
        /usr/bin/time -o "$work/time" -f %M "${@:2}" >/dev/null 2>"$work/errors" || { cat "$work/errors" >&2; exit 1; }
        echo "$began $EPOCHREALTIME $(cat "$work/time")"
    done | awk '{ print $2 - $1, $3 / 1024 }' | sort -g | sed -n "$((($1 + 1) / 2))p"
}
