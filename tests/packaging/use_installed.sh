#!/usr/bin/env bash
# Converts, authors and plays with the programs in a folder, as a user would, in a new folder of its own.
# usage: use_installed.sh BIN_FOLDER
set -euo pipefail
PATH=$1:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

printf 'v 0 0 0\nv 4 0 0\nv 0 4 0\nv 0 0 4\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n' >wedge.obj
modelconv wedge.obj -o wedge.smf
modelconv info wedge.smf --json | grep -q '"triangles": 4'

cat >block.geojson <<'JSON'
{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": {"height": 20}, "geometry":
 {"type": "Polygon", "coordinates": [[[7, 50], [7.0004, 50], [7.0004, 50.0003], [7, 50.0003], [7, 50]]]}}]}
JSON
scorchcore-editor import block.geojson -o block.level.json --json | grep -q '"buildings": 1'

scorchcore-editor new --city --blocks 3 -o town.level.json
scorchcore-editor place town.level.json wedge.obj --at 0,0
scorchcore-editor check town.level.json
scorchcore-editor render town.level.json -o town.png --size 320x180
scorchcore-editor playtest town.level.json --runs 2 --json | grep -q '"runs": 2'
scorchcore-editor export town.level.json -o town.glb
scorchcore-editor pack town.level.json -o town.zip

scorchcore town.level.json --headless --size 320x180 --exec "bot on; wait 120; state; screenshot mech.png" >state.json
grep -q '"tick": 120' state.json
scorchcore --mode artillery --computers 2 --headless --size 320x180 \
    --exec "wait 300; screenshot tanks.png; wait 200000; state" | grep -qE '"outcome": "(won|draw)"'
test -s town.png && test -s mech.png && test -s tanks.png
echo "Converted, authored and played with the programs in $1"
