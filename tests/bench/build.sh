#!/usr/bin/env bash
# build.sh COMMIT...: the CPU time of scripts/play in a fresh clone of each commit, and then that of
# building again after an edit to one window test.
set -euo pipefail

repository=$(git rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# timed LABEL COMMAND...
timed() {
    local TIMEFORMAT="$1: %U s user, %S s system, %R s elapsed"
    time "${@:2}" &>"$scratch/log"
}

for commit; do
    git clone --quiet --no-checkout "$repository" "$scratch/$commit"
    cd "$scratch/$commit"
    git checkout --quiet "$(git -C "$repository" rev-parse "$commit")"
    timed "$commit, scripts/play" env QT_QPA_PLATFORM=offscreen scripts/play --version
    cmake --preset dev >/dev/null
    cmake --build --preset dev --target views-tests >/dev/null
    touch tests/views/tst_keys.cpp
    timed "$commit, one test edited" cmake --build --preset dev --target views-tests
done
