# shellcheck shell=bash
# Sourced at the top of the checkout: installs package.json in the user's cache, and links node_modules to it.

node_cache=${XDG_CACHE_HOME:-$HOME/.cache}/scorchcore/node-$(cksum <tools/web/package.json | cut -d' ' -f1)
if [ ! -e "$node_cache/done" ]; then
    mkdir -p "$node_cache"
    cp tools/web/package.json "$node_cache"
    npm install --silent --ignore-scripts --no-audit --no-fund --prefix "$node_cache"
    touch "$node_cache/done"
fi
ln -sfn "$node_cache/node_modules" node_modules
