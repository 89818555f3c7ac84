#!/usr/bin/env bash
# What only the template adds to `make ci`: a lint of the workflow, and a forker's first minutes.
set -euo pipefail
cd "$(dirname "$0")/.."

installed=$PWD/target/ci/actionlint
PATH=$PATH:$installed/bin
if ! command -v actionlint >/dev/null; then
  if command -v micromamba >/dev/null; then
    micromamba create --yes --quiet --prefix "$installed" --channel conda-forge actionlint
  else
    GOBIN=$installed/bin go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
  fi
fi
actionlint .github/workflows/*.yml
node template/tests/fork.mjs
