#!/usr/bin/env bash
# Builds every game into one folder to publish. The first that has a page is also the front page.
# A game that fails does not stop the others.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/lib/toolchain.sh
. tools/lib/toolchain.sh

rm -f "$out/index.html"
failed=
games=$(list_games) || exit
for game in $games; do
  GAME=$game bash ./build.sh || failed="$failed, $game"
  [ -f "$out/index.html" ] || [ ! -f "$out/$game/index.html" ] || cp "$out/$game/index.html" "$out"
done
[ -z "$failed" ] || fail "these games failed, as shown above: ${failed#, }. Any others are in $out/."
