#!/usr/bin/env bash
# Prints the physics' accuracy, time and size beside its peers', then the games' times in a browser.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

bash template/bench/build-engine.sh
install_packages template/bench
printf '\n## Accuracy\n\n'
node template/bench/run.mjs
printf '\n## Time\n\n'
node template/bench/run.mjs --timing --rounds 3
printf '\n## Spikes\n\n'
cargo run --quiet --profile test --example bench-spikes
printf '\n## Size\n\n'
node template/bench/size.mjs
printf '\n## Games\n\n'
node template/bench/frames.mjs
printf '\n## Replay\n\n'
node template/bench/replay.mjs
