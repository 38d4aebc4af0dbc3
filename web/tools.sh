# shellcheck shell=bash
# Node.js and Emscripten for the web page. Each function puts its tool on PATH, unless one is there.

# shellcheck source=scripts/conda.sh
. "${BASH_SOURCE[0]%tools.sh}../scripts/conda.sh"

EMSCRIPTEN_VERSION=3.1.58
NODE_VERSION=22

# use_from_conda_forge PACKAGE VERSION NEED
use_from_conda_forge() {
  if ! conda_can_provide "$1-$2"; then
    echo "quadrille: the web page needs $3." >&2
    echo "Put it on PATH, or install micromamba, with which it is installed from conda-forge." >&2
    return 2
  fi
  use_conda_tools "$1-$2" "$1 $2" "$1=$2"
}

# The versions are those of "engines" in package.json.
has_usable_node() {
  [[ $(node --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] || return
  local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
  ((major == 20 && minor >= 19 || major == 22 && minor >= 13 || major >= 24)) &&
    command -v npm >/dev/null
}

use_node() {
  has_usable_node ||
    use_from_conda_forge nodejs $NODE_VERSION "Node.js 20.19, 22.13, 24 or later, with npm"
}

use_emscripten() {
  if ! command -v emcc >/dev/null; then
    use_from_conda_forge emscripten $EMSCRIPTEN_VERSION "Emscripten $EMSCRIPTEN_VERSION"
  elif [[ $(emcc -dumpversion) != "$EMSCRIPTEN_VERSION"* ]]; then
    echo "quadrille: the emcc on PATH is not the tested $EMSCRIPTEN_VERSION." >&2
    echo "If the build fails, take it off PATH and delete build/wasm." >&2
  fi
}
