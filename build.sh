#!/usr/bin/env bash
# Turns a game's Rust source into a zip: compile, bind, optimise, pack, weigh.
#
#   GAME=name   the game to build (default: the first one listed in src/lib.rs)
#   LIMIT=bytes the most that the zip may weigh (default: js13kGames' 13312)
#   PACK=way    smallest, or another that docs/tools.md lists (default: the quickest start that fits)
#   OUT=folder  where the zip and its unpacked page go (default: dist)
#   WORK=folder where the steps between leave their files (default: games/<game> in Cargo's target folder)
#   --any-size  does not fail over the limit, for the tools that help with a zip that is too heavy
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

game=$(choose_game)
limit=$(choose_limit)
pack=$(choose_pack)
work=${WORK:-$target_dir/games/$game}

# Whatever fails from here on, no earlier zip is left to pass for this one.
rm -rf "$out/$game.zip" "$out/$game/index.html" "$work"
set_up_tools
mkdir -p "$work"
touch "$work/started"

bash tools/build/bind.sh release "$work"
shrink_wasm "$work/game_bg.wasm" "$work/game.wasm" --minify-imports-and-exports-and-modules >"$work/names.json"
node tools/build/pack.mjs "$work" "$out/$game" "$limit" "$pack" "$@"
