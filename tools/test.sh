#!/usr/bin/env bash
# Runs the native tests, then those that play real zips in real browsers, and any test files given.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

(set_up_tools)
node --input-type=module --eval "
  import { requireBrowsers } from './tools/check/browser.mjs';
  import { main } from './tools/lib/cli.mjs';
  await main(requireBrowsers);"

# Cargo goes by dates, and would miss an old file that was moved back. Without these it looks afresh.
rm -f "$target_dir"/debug/.fingerprint/*/dep-lib-bonk13
cargo test --quiet

# Each game is built once, for all the tests.
TEST_BUILDS=$(mktemp -d)
export TEST_BUILDS
trap 'rm -rf "$TEST_BUILDS"' EXIT
# shellcheck disable=SC2016
list_games | OUT=$TEST_BUILDS xargs -P 2 -n 1 bash -c 'GAME=$0 BONK13_WORK=$OUT/work/$0 bash build.sh --any-size >"$OUT/$0.txt"'
node --test --test-concurrency=2 --test-reporter=spec tests/browser/*.test.mjs "$@"
