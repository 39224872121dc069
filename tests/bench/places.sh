#!/usr/bin/env bash
# Importing a town beside GDAL's own ogr2ogr, which only reads and projects it; then checking, testing and sharing it.
set -euo pipefail
# shellcheck source=tests/bench/rows.sh
source "$(dirname "$0")/rows.sh"
cd "$work"

# A grid of houses, 40 m apart, near 50 degrees north.
town() {
    awk -v count="$1" 'BEGIN { side = int(sqrt(count) + 0.999); print "{\"type\": \"FeatureCollection\", \"features\": ["
        for (i = 0; i < count; i++) {
            x = 7 + i % side * 0.00056; y = 50 + int(i / side) * 0.00036; w = 0.0002 + i % 7 * 0.00002; d = 0.00012 + i % 5 * 0.00002
            printf "%s{\"type\": \"Feature\", \"properties\": {\"height\": %d}, \"geometry\": {\"type\": \"Polygon\", ", i ? "," : "", 8 + i % 23
            printf "\"coordinates\": [[[%.7f, %.7f], [%.7f, %.7f], [%.7f, %.7f], [%.7f, %.7f], [%.7f, %.7f]]]}}\n", x, y, x + w, y, x + w, y + d, x, y + d, x, y }
        print "]}" }'
}

for thousands in 2 20; do
    size="$thousands,000 buildings"
    town "${thousands}000" >town.geojson
    read -r ours _ < <(measure 3 scorchcore-editor import town.geojson -o town.level.json)
    read -r theirs _ < <(measure 3 ogr2ogr -t_srs EPSG:32632 -f GeoJSON /vsistdout/ town.geojson)
    row "Import GeoJSON" "$size" "$ours" s ogr2ogr "$theirs"
    read -r ours _ < <(measure 3 scorchcore-editor check town.level.json)
    row "Check the level" "$size" "$ours" s
    read -r ours _ < <(measure 3 scorchcore-editor export town.level.json -o town.glb)
    row "Export it as GLB" "$size" "$ours" s
    read -r ours _ < <(measure 3 scorchcore-editor pack town.level.json -o town.zip)
    row "Pack it" "$size" "$ours" s
    read -r ours _ < <(measure 3 scorchcore town.level.json --headless --exec "wait 1")
    row "Load it in the game" "$size" "$ours" s
done
