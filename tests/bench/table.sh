#!/usr/bin/env bash
# Runs the benchmarks, each beside its peers, and prints the table of docs/performance.md.
# usage: tests/bench/table.sh [converter|editor|places|rules|frames]...
set -euo pipefail
cd "$(dirname "$0")"
[ $# -gt 0 ] || set -- converter editor places rules frames

echo "Measured on $(nproc) cores of $(sed -n '/^model name/ { s/.*: //p; q }' /proc/cpuinfo)," \
    "with $(awk '/^MemTotal/ { printf "%.0f", $2 / 1048576 }' /proc/meminfo) GiB," \
    "$(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release) and software OpenGL."
echo
echo "| Job | Size | Scorchcore | Growth | Peers, and our share of each |"
echo "|---|---|---|---|---|"
for suite in "$@"; do
    echo "Running $suite" >&2
    case $suite in
        editor) ../../build/bin/editor_bench ;;
        *) "./$suite.sh" ;;
    esac
done | LC_ALL=C awk -F '\t' '
    function short(value) { return sprintf(value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : value >= 0.1 ? "%.2f" : "%.3f", value) }
    { peers = ""
      for (i = 5; i < NF; i += 2) peers = peers (peers ? "; " : "") $i " " short($(i + 1)) " " $4 " (" short($3 / $(i + 1)) ")"
      if ($1 in usual) {
          lines[$1] = lines[$1] sprintf("| | %s | %s %s | %.1f | %s |\n", $2, short($3), $4, $3 / usual[$1], peers)
      } else {
          usual[$1] = $3; order[++jobs] = $1
          lines[$1] = sprintf("| %s | %s | %s %s | | %s |\n", $1, $2, short($3), $4, peers)
      } }
    END { for (job = 1; job <= jobs; job++) printf "%s", lines[order[job]] }'
