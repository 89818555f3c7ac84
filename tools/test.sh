#!/usr/bin/env bash
# Runs the native tests, then the ones that build real zips and play them in real browsers.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

(set_up_tools)
node --input-type=module --eval "
  import { requireBrowsers } from './tools/check/browser.mjs';
  import { main } from './tools/lib/cli.mjs';
  await main(requireBrowsers);"

cargo test --quiet
# One file at a time, since they share Cargo's folder.
node --test --test-concurrency=1 --test-reporter=spec tests/*/*.test.mjs template/tests/*/*.test.mjs
