#!/usr/bin/env bash
# The time that the README's two commands take to build a fresh clone of the last commit, and then
# that of building again after an edit to one window test.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone --quiet "$(git rev-parse --show-toplevel)" "$scratch/game"
cd "$scratch/game"

# timed LABEL COMMAND...
timed() {
    local TIMEFORMAT="$1: %U s user, %S s system, %R s elapsed"
    time "${@:2}" &>"$scratch/log"
}

# Without a display or a platform, it would build the console program alone.
timed scripts/play env QT_QPA_PLATFORM=offscreen scripts/play --version
timed scripts/test scripts/test --show-only
touch tests/views/tst_keys.cpp
timed "one test edited" scripts/test --show-only
