#!/usr/bin/env bash
# What the picture scripts share: a screen and a home folder of their own, and real mouse and key events.
set -euo pipefail
[ -n "${SCORCHCORE_IN_XVFB:-}" ] || SCORCHCORE_IN_XVFB=1 exec xvfb-run -a -s '-screen 0 1280x720x24 -r' "$0" "$@"
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home SDL_AUDIODRIVER=dummy PATH=$PWD/build/bin:$PATH
program=
close() { [ -z "$program" ] || { kill -9 "$program"; wait "$program" 2>/dev/null || true; }; program=; }
trap 'close; rm -rf "$home"' EXIT

# launch PROGRAM [ARGS]: in place of the last one.
launch() {
    close
    "$@" &
    program=$!
    local window
    window=$(xdotool search --sync --onlyvisible --name Scorchcore)
    sleep 3
    xdotool windowfocus "$window"
}

keys() { xdotool key "$@"; }
point() { xdotool mousemove "$1" "$2"; }
click() { xdotool mousemove "$1" "$2" click 1; }
drag() { xdotool mousemove "$1" "$2" mousedown 1 mousemove "$3" "$4" sleep 0.3 mouseup 1; }
enter() { xdotool type -- "$1"; keys Return; }
run_command() { keys ctrl+p; enter "$1"; }
# picture NAME [SECONDS]: of the whole screen, once it has had time to settle.
picture() { sleep "${2:-4}"; import -window root -quality 88 "docs/images/$1.jpg"; }
