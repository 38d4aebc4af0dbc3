# shellcheck shell=bash
# Tools from conda-forge, which are installed once, in a cache folder.

conda_folder() { echo "${XDG_CACHE_HOME:-$HOME/.cache}/quadrille/$1"; }

# conda_can_provide NAME: whether it is installed, or micromamba is there to install it.
conda_can_provide() { [[ -e $(conda_folder "$1")/complete ]] || command -v micromamba >/dev/null; }

# use_conda_tools NAME TITLE ARGUMENT...: puts them first on PATH. The arguments are micromamba's.
use_conda_tools() {
  local folder
  folder=$(conda_folder "$1")
  mkdir -p "${folder%/*}"
  # Checkouts share the folder, so they take turns, and an install that was cut short is redone.
  (
    flock 9
    [[ ! -e $folder/complete ]] || exit 0
    echo "quadrille: installing $2 in $folder"
    rm -rf "$folder"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
      "${@:3}" && touch "$folder/complete"
  ) 9>"$folder.lock" </dev/null >&2 || return
  PATH=$folder/bin:$PATH
}
