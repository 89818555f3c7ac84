#!/usr/bin/env bash
# Builds every game into one folder to publish, with the first game as its front page.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

for game in $(list_games); do
  GAME=$game bash ./build.sh
done
cp "$out/$(choose_game)/index.html" "$out/index.html"
