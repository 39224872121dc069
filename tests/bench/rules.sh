#!/usr/bin/env bash
# The rules without drawing: a crowded tick, collapses, a large mission, segment queries beside Bullet and Embree, and playtests.
set -euo pipefail
# shellcheck source=tests/bench/rows.sh
source "$(dirname "$0")/rows.sh"

tick_bench --benchmark_format=json | jq -r '.benchmarks[] | [(.label | split("|")[]), .real_time, "ms"] | @tsv'

collapse_bench
mission_bench

segment_bench --benchmark_format=json | jq -r '
    .benchmarks | map(.caster = (.name | split("/")[0])) | group_by([.metres, .buildings])[]
    | ["Cast a segment of \(.[0].metres) m", "\(.[0].buildings / 1000),000 buildings"]
      + map(select(.caster == "Scorchcore") | .real_time / 1000, "µs")
      + map(select(.caster != "Scorchcore") | .caster, .real_time / 1000) | @tsv'

# The slowest of the shipped maps, in each mode.
for mode in mech artillery; do
    for level in "$root"/assets/{levels,battlefields}/*.level.json; do
        began=$EPOCHREALTIME
        scorchcore-editor playtest "$level" --mode "$mode" --json >"$work/result" 2>/dev/null || continue
        echo "$began $EPOCHREALTIME $(jq .seconds_played "$work/result")"
    done | awk '{ print ($2 - $1) / $3 * 3600 }' | sort -g | tail -1 >"$work/slowest"
    row "Playtest an hour of $mode" "the slowest shipped map" "$(cat "$work/slowest")" s
done
