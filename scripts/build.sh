# shellcheck shell=bash
# What the scripts that build share. They source this file from the project's root.

# shellcheck source=scripts/packages.sh
. scripts/packages.sh

# Waits until no other script is building in this checkout. The lock ends with the shell.
lock_build() {
  if [[ -n ${build_is_locked:-} ]]; then return; fi
  mkdir -p build && exec 9>build/lock && flock 9 && build_is_locked=yes
}

# build PRESET [TARGET...], with warnings as errors in CI.
build() {
  local preset=$1 settings=()
  shift
  if command -v ccache >/dev/null; then settings+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache); fi
  if [[ ${CI:-} == true ]]; then settings+=(-DCMAKE_COMPILE_WARNING_AS_ERROR=ON); fi
  (
    lock_build || exit
    export CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
    cmake --preset "$preset" --log-level=WARNING "${settings[@]}" >/dev/null &&
      cmake --build --preset "$preset" --parallel "$(nproc)" --target "${@:-all}"
  )
}
