#!/usr/bin/env bash
# Compiles GAME and runs wasm-bindgen on it. Every kind of build starts here, from the project's root.
#   tools/build/bind.sh <release | twin | dev | name of a Cargo example> <work folder>
set -euo pipefail
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

kind=$1
work=$2
game=$(choose_game)
set_up_rust

# A world is built on the stack, so give it room; and with the data first, addresses stay short.
stack_bytes=33554432
flags=(--cfg "game=\"$game\"" -C "link-arg=-zstack-size=$stack_bytes" -C link-arg=--no-stack-first)
# These passes of LLVM trade repetition, which packs well, for one-off code, which does not.
# The last two make short branches into straight code.
for option in disable-lsr disable-licm-promotion enable-pre=false licm-mssa-optimization-cap=0 \
  disable-partial-libcall-inlining sink-common-insts=false disable-machine-cse disable-machine-licm \
  two-entry-phi-node-folding-threshold=12 bonus-inst-threshold=4; do
  flags+=(-C "llvm-args=-$option")
done
library=(--lib --crate-type cdylib)
case $kind in
  release) choices=(--release "${library[@]}" --) ;;
  twin) choices=(--release "${library[@]}" -- -C debuginfo=line-tables-only -C strip=none -A warnings) ;;
  dev) choices=(--color never "${library[@]}" -- -C strip=debuginfo) ;;
  *) choices=(--release --example "$kind" --) ;;
esac

# Cargo goes by dates, and so takes a file that was moved back for one that it has compiled. But it
# always compiles when its own output is missing, so that goes, and rustc writes ours instead.
mkdir -p "$work"
rm -f "$work"/compiled.* "$target_dir/$wasm_target"/*/{deps,examples}/*.wasm
cargo rustc --quiet --target $wasm_target "${choices[@]}" "${flags[@]}" \
  --emit "link=$work/compiled.wasm" -C "link-arg=--Map=$work/compiled.map" ||
  fail "$game does not compile. Fix the errors above, then try again."
[ "$kind" != release ] || cp "$target_dir/$wasm_target/release/bonk13.d" "$work/compiled.d"

rust_tool bindgen "$work" $stack_bytes "$kind"
