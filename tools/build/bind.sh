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

# A world is built on the stack, so give it room.
stack_bytes=33554432
flags=(--cfg "game=\"$game\"" -C "link-arg=-zstack-size=$stack_bytes")
# These passes of LLVM trade repetition, which packs well, for one-off code, which does not.
# The last makes short branches into straight code.
for option in disable-lsr disable-licm-promotion enable-pre=false \
  disable-partial-libcall-inlining sink-common-insts=false disable-machine-licm \
  two-entry-phi-node-folding-threshold=12; do
  flags+=(-C "llvm-args=-$option" -C "link-arg=-mllvm=-$option")
done
# The linker optimises once more. With SIMD on, one round leaves every panic's message in.
[ "$kind" = dev ] || flags+=(-C linker-plugin-lto)
library=(--lib --crate-type cdylib)
case $kind in
  release) choices=(--release "${library[@]}" --) ;;
  twin) choices=(--release "${library[@]}" -- -C debuginfo=line-tables-only -C strip=none -A warnings) ;;
  dev) choices=(--color never "${library[@]}" -- -C strip=debuginfo) ;;
  *) choices=(--release --example "$kind" --) ;;
esac

# compile_and_bind <the linker's option for where the stack lies>
compile_and_bind() {
  # Cargo goes by dates, and so takes a file that was moved back for one that it has compiled. But it
  # always compiles when its own output is missing, so that goes, and rustc writes ours instead.
  mkdir -p "$work"
  rm -f "$work"/{compiled.*,may-overflow} "$target_dir/$wasm_target"/*/{deps,examples}/*.wasm
  cargo rustc --quiet --target $wasm_target "${choices[@]}" "${flags[@]}" -C "link-arg=$1" \
    --emit "link=$work/compiled.wasm" -C "link-arg=--Map=$work/compiled.map" || explain_failure
  [ "$kind" != release ] || cp "$target_dir/$wasm_target/release/bonk13.d" "$work/compiled.d"
  rust_tool bindgen "$work" $stack_bytes "$kind"
}

# Cargo's own words for a crate that does not suit a game point nowhere near the cause.
explain_failure() {
  local tree
  tree=$(cargo tree --target $wasm_target --edges features,no-dev --invert wasm-bindgen 2>&1) || true
  case $tree in
    *'failed to select a version for `wasm-bindgen'* | *'failed to select a version for `js-sys'*)
      fail "a crate in Cargo.toml needs another wasm-bindgen than the build's. Add the release of it that came out" \
        "with $(grep -o 'wasm-bindgen = { version = "[^"]*"' Cargo.toml | tr -dc '0-9.'), as in" \
        "\`cargo add NAME@=VERSION --no-default-features\`, or take it out with \`cargo remove NAME\`."
      ;;
    *'wasm-bindgen feature "std"'*)
      fail "a crate in Cargo.toml brings in std, which a game cannot have. Run" \
        "\`cargo add NAME --no-default-features\` for it, or take it out with \`cargo remove NAME\`."
      ;;
  esac
  fail "$game does not compile. Fix the errors above, then try again."
}

# Below the data, a stack that runs out traps. Above it, addresses are short, which saves some 40 bytes; so it lies
# there only in a game that cannot run out of it, having no recursion and no call through a pointer.
[ "$kind" = dev ] || compile_and_bind --no-stack-first
if [ "$kind" = dev ] || [ -f "$work/may-overflow" ]; then compile_and_bind --stack-first; fi
