#!/usr/bin/env bash
# Checks the layout, types and common slips of all the Rust, JavaScript and shell, and reports them all.
# Any arguments go to the native clippy.
set -uo pipefail
cd "$(dirname "$0")/.." || exit
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

(set_up_tools) || exit
need shellcheck "Install it with apt-get, brew or winget."

failed=
lint() {
  local name=$1
  shift
  "$@" || failed="$failed, $name"
}

# As in test.sh: Cargo must not go by dates.
rm -f "$target_dir"/{.,$wasm_target}/*/.fingerprint/*/dep-lib-bonk13
lint "rustfmt (\`cargo fmt\` mends it)" cargo fmt --check
lint "native clippy" cargo clippy --quiet --all-targets "$@" -- -D warnings
games=$(list_games) || exit
for game in $games; do
  for profile in dev release; do
    lint "clippy on $game for $profile" \
      cargo clippy --quiet --lib --profile $profile --target $wasm_target -- --cfg "game=\"$game\"" -D warnings
  done
done
lint rustdoc env RUSTDOCFLAGS=-Dwarnings cargo doc --quiet --no-deps
lint "Biome (\`tools/node_modules/.bin/biome check --write\` mends most)" \
  tools/node_modules/.bin/biome check --error-on-warnings
for project in */tsconfig.json */*/tsconfig.json; do
  [ ! -f "$project" ] || lint "tsc on $project" tools/node_modules/.bin/tsc --project "$project"
done
lint shellcheck find . \( -name node_modules -o -name target -o -name .removed \) -prune -o \
  \( -name '*.sh' -o -path ./.ci/run \) -exec shellcheck --external-sources {} +

[ -z "$failed" ] || fail "these found faults, shown above: ${failed#, }."
echo "No faults found."
