#!/usr/bin/env bash
# modelconv on one large mesh, beside Assimp's export and gltfpack. Whole processes are timed.
set -euo pipefail
# shellcheck source=tests/bench/rows.sh
source "$(dirname "$0")/rows.sh"
cd "$work"

for millions in 1 10; do
    size="$millions million triangles"
    runs=$((millions == 1 ? 3 : 1))
    make-torus . "${millions}000000"
    for format in glb ply stl obj; do
        read -r ours our_memory < <(measure "$runs" modelconv "m.$format" -o out.smf)
        times=() memories=()
        # At the larger size each of Assimp's runs takes over a minute.
        if [[ $millions == 1 || $format == stl ]]; then
            read -r theirs their_memory < <(measure 1 assimp export "m.$format" out.obj)
            times+=(Assimp "$theirs") memories+=(Assimp "$their_memory")
        fi
        if [[ $format =~ glb|obj ]]; then
            read -r theirs their_memory < <(measure "$runs" gltfpack -i "m.$format" -o out.glb)
            times+=(gltfpack "$theirs") memories+=(gltfpack "$their_memory")
        fi
        row "Convert ${format^^}" "$size" "$ours" s "${times[@]}"
        row "Convert ${format^^}, memory" "$size" "$our_memory" MiB "${memories[@]}"
    done
    read -r ours _ < <(measure "$runs" modelconv info out.smf)
    read -r theirs _ < <(measure 1 assimp info m.obj --raw)
    row "Read SMF" "$size" "$ours" s "Assimp, from OBJ" "$theirs"
done
