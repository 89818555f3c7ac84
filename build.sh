#!/usr/bin/env bash
# Turns a game's Rust source into a zip: compile, bind, optimise, pack, weigh.
#
#   GAME=name   the game to build (default: the first one listed in src/lib.rs)
#   LIMIT=bytes the most that the zip may weigh (default: js13kGames' 13312)
#   OUT=folder  where the zip and its unpacked page go (default: dist)
#   --any-size  leaves out the weighing, for the tools that help with a zip that is too heavy
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

game=$(choose_game)
limit=$(choose_limit)
work=$target_dir/games/$game

# Whatever fails from here on, no earlier zip is left to pass for this one.
rm -rf "$out/$game.zip" "$out/$game/index.html" "$work"
set_up_tools

bash tools/build/bind.sh release "$work"
shrink_wasm "$work/game_bg.wasm" "$work/game.wasm" --minify-imports-and-exports-and-modules >"$work/names.json"
[ "${1:-}" != --any-size ] || limit=
node tools/build/pack.mjs "$work" "$out/$game" "$limit"
