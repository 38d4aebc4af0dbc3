#!/usr/bin/env bash
# Installs a build, runs the installed program, and builds a consumer against the library.
# Usage: install.sh BUILD_FOLDER
set -euo pipefail
here=$(realpath "$(dirname "$0")")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$1" --prefix "$scratch/prefix" >/dev/null
[[ $("$scratch/prefix/bin/quadrille" dominosa count --text 001/011) == 3 ]]

cmake -S "$here/consumer" -B "$scratch/build" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix" >/dev/null
cmake --build "$scratch/build"
[[ $("$scratch/build/consumer") == "3 YES" ]]
