#!/usr/bin/env bash
# Builds a game again with line tables, and carries them through wasm-opt as a source map, so that
# `make size` can tell whose each byte is.
set -euo pipefail
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

game=$(choose_game)
twin=$target_dir/games/$game/twin
# A build empties its folder, so a twin that is there is this build's.
[ ! -f "$twin/finished" ] || exit 0
set_up_tools

bash tools/build/bind.sh twin "$twin"
rust_tool locate "$twin/game_bg.wasm" >"$twin/places.tsv"
node tools/size/source-map.mjs "$twin/places.tsv" >"$twin/game_bg.map"

shrink_wasm "$twin/game_bg.wasm" "$twin/game.wasm" \
  --input-source-map "$twin/game_bg.map" --output-source-map "$twin/game.map" \
  --minify-imports-and-exports-and-modules >/dev/null
touch "$twin/finished"
