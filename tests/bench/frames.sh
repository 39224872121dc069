#!/usr/bin/env bash
# Frame times of the largest shipped map, while the bot fights, on software OpenGL at 1280x720.
set -euo pipefail
cd "$(dirname "$0")/../.."

for quality in low medium; do
    printf '%s: ' "$quality"
    LIBGL_ALWAYS_SOFTWARE=1 build/bin/scorchcore assets/levels/4-night-shift.level.json --headless \
        --quality "$quality" --exec "bot on; wait 1300; bench ${1:-300}"
done
