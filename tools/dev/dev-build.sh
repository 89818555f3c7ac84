#!/usr/bin/env bash
# The quick build behind `make dev`: compile with checks and messages, and bind. Run by dev.mjs.
#   tools/dev/dev-build.sh <work folder>
set -euo pipefail
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

cargo rustc --quiet --color never --lib --crate-type cdylib --target $wasm_target \
  -- --cfg "game=\"$(choose_game)\"" "${link_flags[@]}" -C strip=debuginfo
bindgen "$target_dir/$wasm_target/debug/bonk13.wasm" "$1"
