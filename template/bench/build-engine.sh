#!/usr/bin/env bash
# Builds engine.rs into build/engine.wasm, by the same steps and flags as a game.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

out=template/bench/build
rm -rf $out
set_up_tools
cargo rustc --quiet --release --example bench-engine --target $wasm_target -- "${link_flags[@]}"
bindgen "$target_dir/$wasm_target/release/examples/bench_engine.wasm" $out
wasm_opt $out/game_bg.wasm -o $out/engine.wasm "${shrink_passes[@]}"
echo "Built $out/engine.wasm for template/bench/engines/bonk13.mjs."
