# shellcheck shell=bash
# Python for the lint, the tests and the benchmark. Scripts source this file from the project's root.

# shellcheck source=scripts/conda.sh
. scripts/conda.sh

# Puts the tools of python/environment.txt first on PATH.
use_python_tools() {
  local list=python/environment.txt name
  name=python-$(cksum <$list | cut -d ' ' -f 1)
  if ! conda_can_provide "$name"; then
    if python3 -c 'import mypy, nanobind, numpy, pip, pytest, scikit_build_core' 2>/dev/null &&
      command -v ruff >/dev/null; then return; fi
    echo "quadrille: install micromamba, or activate a Python environment that has:" >&2
    grep -v '^#' $list >&2
    return 2
  fi
  use_conda_tools "$name" "Python and its tools" --file $list
}

# pip_offline COMMAND ARGUMENT...: pip, with the build tools that are installed. It compiles the
# library as scripts/build.sh does, and as deep in the source tree, so ccache has every object.
pip_offline() {
  local command=$1 settings=(-C 'build-dir=build/python')
  shift
  if command -v ccache >/dev/null; then
    settings+=(-C cmake.define.CMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  if [[ ${CI:-} == true ]]; then settings+=(-C cmake.define.CMAKE_COMPILE_WARNING_AS_ERROR=ON); fi
  CXX=${CXX:-c++} CCACHE_BASEDIR=${CCACHE_BASEDIR:-$PWD} CCACHE_NOHASHDIR=1 \
    CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) PIP_ROOT_USER_ACTION=ignore \
    python3 -m pip "$command" --quiet --no-build-isolation --no-index \
    --no-cache-dir --disable-pip-version-check "${settings[@]}" "$@"
}
