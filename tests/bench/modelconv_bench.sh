#!/usr/bin/env bash
# Times whole processes on one large mesh: modelconv beside Assimp's export and gltfpack. Prints a Markdown table.
# usage: tests/bench/modelconv_bench.sh [FOLDER [RUNS [FORMAT...]]]
# FOLDER holds m.glb, m.ply, m.stl and m.obj. Without it they are made by ../shared/tools/make-big-mesh.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
modelconv=$root/build/bin/modelconv
folder=${1:-}
runs=${2:-3}
formats=("${@:3}")
[ ${#formats[@]} -gt 0 ] || formats=(glb ply stl obj)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
if [ -z "$folder" ]; then
    folder=$work/input
    if [ ! -x "$root/../shared/tools/make-big-mesh" ]; then
        echo "Skipped: ../shared is absent, so name a folder that holds m.glb, m.ply, m.stl and m.obj." >&2
        exit 0
    fi
    "$root/../shared/tools/make-big-mesh" "$folder"
fi

# Prints the seconds and the peak MiB of the median run.
measure() {
    for ((run = 0; run < runs; run++)); do
        /usr/bin/time -o "$work/time" -f '%e %M' "$@" >/dev/null
        cat "$work/time"
    done | sort -n | awk -v middle=$(((runs + 1) / 2)) 'NR == middle { print $1, int($2 / 1024) }'
}

echo "| Input | modelconv | assimp export | Share | gltfpack |"
echo "|---|---|---|---|---|"
for format in "${formats[@]}"; do
    read -r ours our_memory < <(measure "$modelconv" "$folder/m.$format" -o "$work/m.smf")
    read -r theirs their_memory < <(measure assimp export "$folder/m.$format" "$work/m.obj")
    packed="cannot read it"
    if [[ $format =~ glb|obj ]]; then
        read -r seconds memory < <(measure gltfpack -i "$folder/m.$format" -o "$work/m.glb")
        packed="$seconds s, $memory MiB"
    fi
    share=$(awk "BEGIN { printf \"%.3f\", $ours / $theirs }")
    echo "| ${format^^} | $ours s, $our_memory MiB | $theirs s, $their_memory MiB | $share | $packed |"
done

read -r ours _ < <(measure "$modelconv" info "$work/m.smf")
read -r theirs _ < <(measure assimp info "$folder/m.obj" --raw)
echo
echo "Reading the SMF takes $ours s. Assimp imports the OBJ, with no post-processing, in $theirs s."
