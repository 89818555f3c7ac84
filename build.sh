#!/usr/bin/env bash
# Turns a game's Rust source into a zip: compile, bind, optimise, pack, weigh.
#
#   GAME=name   the game to build (default: the first one listed in src/lib.rs)
#   LIMIT=bytes the most that the zip may weigh (default: js13kGames' 13312)
#   PACK=way    smallest, or another that docs/build.md lists (default: the quickest start that fits)
#   OUT=folder  where the zip and its unpacked page go (default: dist)
#   --any-size  does not fail over the limit, for the tools that help with a zip that is too heavy
# The steps between leave their files in games/<game> of Cargo's folder, or in BONK13_WORK, which is emptied first.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

limit=$(choose_limit)
pack=$(choose_pack)

# Whatever fails from here on, no earlier zip is left to pass for this one.
forget() {
  rm -f "$out/$1.zip" "$out/$1/index.html"
}
if ! game=$(choose_game); then
  # The parser may be what is missing, so this goes by the look of the list.
  guess=$(grep -o '"[^"]*" *=>' src/lib.rs | cut -d '"' -f 2 | grep -m 1 -F ${GAME:+-x} -e "${GAME:-}") && forget "$guess"
  exit 1
fi
forget "$game"

set_up_tools
note_other_compiler
work=${BONK13_WORK:-$target_dir/games/$game}
rm -rf "$work"
mkdir -p "$work"
touch "$work/started"

bash tools/build/bind.sh release "$work"
shrink_wasm "$work/game_bg.wasm" "$work/game.wasm" --minify-imports-and-exports-and-modules >"$work/names.json"
node tools/build/pack.mjs "$work" "$out/$game" "$limit" "$pack" "$@"
