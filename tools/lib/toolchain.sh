# shellcheck shell=bash disable=SC2034
# Finds, sets up and wraps the tools that a build needs. Sourced from the project's root.

wasm_target=wasm32-unknown-unknown
out=${OUT:-dist}

fail() {
  echo "error: $*" >&2
  exit 1
}

need() {
  command -v "$1" >/dev/null || fail "$1 is missing. $2"
}

# Prints the folder that Cargo builds in, which its settings may have moved. One in the project stays a short path.
ask_target_dir() {
  local folder
  folder=$(RUSTUP_AUTO_INSTALL=0 cargo metadata --no-deps --format-version 1 2>/dev/null |
    sed -e 's/.*"target_directory":"\([^"]*\)".*/\1/' -e 's/\\\\/\//g') || true
  folder=${folder#"$PWD/"}
  # Where Cargo cannot answer, it cannot build either, and will say why.
  echo "${folder:-target}"
}
target_dir=${CARGO_TARGET_DIR:-$(ask_target_dir)}

list_games() {
  set_up_node
  node tools/lib/games.mjs
}

# Prints GAME, or else the first game listed.
choose_game() {
  local name names
  names=$(list_games) || exit
  for name in $names; do
    if [ "$name" = "${GAME:-$name}" ]; then
      echo "$name"
      return
    fi
  done
  fail "there is no game called '${GAME:-}'. src/lib.rs lists: ${names//$'\n'/ }."
}

# Prints LIMIT, or else that of js13kGames.
choose_limit() {
  case ${LIMIT:-} in
    *[!0-9]*) fail "LIMIT must be a whole number of bytes, such as LIMIT=13312, not '$LIMIT'." ;;
  esac
  echo "${LIMIT:-13312}"
}

# Prints PACK, or else the usual way.
choose_pack() {
  case ${PACK:-quickest} in
    quickest | smallest | plain | packed) echo "${PACK:-quickest}" ;;
    *) fail "PACK must be quickest, smallest, plain or packed, not '$PACK'." ;;
  esac
}

set_up_node() {
  need node "Install Node 20 or later from https://nodejs.org."
  need npm "It comes with Node: https://nodejs.org."
  local version
  version=$(node --version)
  version=${version#v}
  [ "${version%%.*}" -ge 20 ] || fail "Node $version is too old. Install Node 20 or later."
  install_packages tools
}

# Installs a folder's pinned npm packages, unless they are there already.
install_packages() {
  if ! cmp -s "$1/package-lock.json" "$1/node_modules/.installed"; then
    echo "Installing the pinned packages of $1/..." >&2
    (cd "$1" && npm ci --ignore-scripts --include=dev --loglevel=error >&2) ||
      fail "npm could not install them. Check the network, then run make again."
    cp "$1/package-lock.json" "$1/node_modules/.installed"
  fi
}

set_up_rust() {
  need cargo "Install Rust with rustup from https://rustup.rs."
  # Left to itself, rustup would download the pinned Rust here, with its progress hidden.
  if [ ! -d "$(RUSTUP_AUTO_INSTALL=0 rustc --print target-libdir --target $wasm_target 2>/dev/null)" ]; then
    need rustup "Install it from https://rustup.rs, to add the $wasm_target target."
    echo "Installing the Rust that rust-toolchain.toml pins..." >&2
    rustup target add $wasm_target || rustup toolchain install ||
      fail "rustup could not install it. Check the network, then run make again."
    target_dir=${CARGO_TARGET_DIR:-$(ask_target_dir)}
  fi
  # Macros and the build's own tools are native programs. Windows' linker is not on PATH.
  command -v cygpath >/dev/null ||
    need cc "Rust needs a C linker: run \`sudo apt-get install gcc\` or, on macOS, \`xcode-select --install\`."
  # Keeps this machine's paths out of the zip, and its RUSTFLAGS out of the build.
  local cargo_home=${CARGO_HOME:-$HOME/.cargo}
  if command -v cygpath >/dev/null; then cargo_home=$(cygpath -w "$cargo_home"); fi
  export CARGO_ENCODED_RUSTFLAGS=--remap-path-prefix=$cargo_home=cargo
  # The physics works on four numbers at once.
  CARGO_ENCODED_RUSTFLAGS+=$'\x1f'-Ctarget-feature=+simd128
}

# Another compiler builds a game just as well, but not to the same bytes.
note_other_compiler() {
  local pinned version
  pinned=$(sed -n "s/^[[:space:]]*channel *= *[\"']\([0-9][0-9.]*\).*/\1/p" rust-toolchain.toml 2>/dev/null) || true
  version=$("${RUSTC:-rustc}" --version | cut -d ' ' -f 2)
  case $version. in
    "$pinned".*) ;;
    *) [ -z "$pinned" ] ||
      echo "note: this is Rust $version, not the $pinned that rust-toolchain.toml pins, so sizes will differ a little" \
        "from those in the docs, and from a build elsewhere." >&2 ;;
  esac
}

set_up_tools() {
  set_up_rust
  set_up_node
  [ -d "$target_dir/$wasm_target" ] || echo "The first build compiles its tools, and takes a minute or two..." >&2
}

# Runs the tool <name>.rs from a kept copy; `cargo run` would link it anew after every edit to a game.
rust_tool() (
  name=$1
  shift
  stamp=$(grep -A1 '^name = "wasm-bindgen"' Cargo.lock | cat - tools/*/*.rs | cksum | tr -d ' ')
  tool=$target_dir/tools/$name-$stamp.exe
  if [ ! -x "$tool" ]; then
    # Without the wasm build's flags, this shares its compiled parts with `cargo test`.
    unset CARGO_ENCODED_RUSTFLAGS
    # Cargo goes by dates, but always builds what is missing.
    rm -f "$target_dir/debug/examples/$name"*
    cargo build --quiet --example "$name" || fail "$name.rs could not be built. See above."
    mkdir -p "$target_dir/tools"
    cp "$target_dir/debug/examples/$name" "$tool"
  fi
  "$tool" "$@"
)

# Runs wasm-opt with the passes that shrink a game: shrink_wasm <input> <output> <more options>.
# Features are named one by one: `-all` would allow some that browsers lack. `-tnh` would let a
# failed bounds check carry on. wasm-opt is itself wasm, and finishes sooner if Node does not stop to
# optimise it. Of its own passes, the one that is skipped makes code shorter but less regular.
# The physics leaves a few small, hot functions for it to inline, and slows down if that size is much lower.
shrink_wasm() {
  node --liftoff-only tools/node_modules/binaryen/bin/wasm-opt "$1" -o "$2" --enable-bulk-memory \
    --enable-bulk-memory-opt --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int \
    --enable-reference-types --enable-sign-ext --enable-simd --no-stack-ir --skip-pass=local-cse \
    --low-memory-unused --zero-filled-memory --always-inline-max-function-size 18 --strip-dwarf \
    -Oz --flatten --rereloop -Oz -Oz --strip-producers --strip-target-features "${@:3}"
}
