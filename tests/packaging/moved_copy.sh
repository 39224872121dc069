#!/usr/bin/env bash
# Installs a build, moves it to a folder with an awkward name, and uses it there.
# usage: moved_copy.sh CMAKE BUILD_FOLDER
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$1" --install "$2" --component Unspecified --prefix "$work/installed" >/dev/null
moved="$work/Mes jeux/été"
mkdir -p "$(dirname "$moved")"
mv "$work/installed" "$moved"
test -s "$moved/share/doc/scorchcore/LICENSE"
gzip -dc "$moved/share/man/man1/scorchcore-editor.1.gz" >"$work/page"
grep -q '^.SH PLAYTEST' "$work/page"
"$(dirname "$0")/use_installed.sh" "$moved/bin"
