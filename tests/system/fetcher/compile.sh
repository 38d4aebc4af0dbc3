#!/usr/bin/env bash
# A compiler launcher. ccache knows a file by its path from the working folder, so this runs it
# from the library's own build folder, as the release build does.
set -euo pipefail
words=()
for word in "$@"; do
  if [[ $word == *.o || $word == *.o.d ]]; then word=$PWD/$word; fi
  words+=("$word")
done
export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
cd quadrille/build/release
exec ccache "${words[@]}"
