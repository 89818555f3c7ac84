#!/usr/bin/env bash
# Builds engine.rs into build/engine.wasm, by the same steps and flags as a game.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

out=template/bench/build
rm -rf $out
set_up_tools
bash tools/build/bind.sh bench-engine $out
shrink_wasm $out/game_bg.wasm $out/engine.wasm
echo "Built $out/engine.wasm for template/bench/engines/bonk13.mjs."
