#!/usr/bin/env bash
# Prints the physics' accuracy, time and size beside its peers', then the games' times in a browser.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/toolchain.sh
. tools/toolchain.sh

bash tools/bench/build-engine.sh
install_packages tools/bench
printf '\n## Accuracy\n\n'
node tools/bench/run.mjs
printf '\n## Time\n\n'
node tools/bench/run.mjs --timing --rounds 3
printf '\n## Size\n\n'
node tools/bench/size.mjs
printf '\n## Games\n\n'
node tests/template/frames.mjs
