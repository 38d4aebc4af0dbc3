# shellcheck shell=bash
# What the tests of the packages share. They source this with a build folder as their argument,
# and go on in the project's root, with `build`, `root` and an empty `scratch` set.

build=$(realpath "$1")
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(realpath "$(mktemp -d)")
trap 'rm -rf "$scratch"' EXIT
cd "$root" || exit

# expect WHAT GOT WANTED
expect() {
  if [[ $2 != "$3" ]]; then
    echo "$1: got '$2', expected '$3'" >&2
    exit 1
  fi
  echo "ok: $1 ($SECONDS s)"
}

# Commits the working tree, as it is now, to a new repository, and prints its URL.
snapshot_url() {
  local git=(git --git-dir "$scratch/quadrille.git")
  "${git[@]}" init --quiet --bare --initial-branch main
  "${git[@]}" --work-tree . add --all
  "${git[@]}" --work-tree . -c user.name=test -c user.email=test@quadrille.invalid \
    -c commit.gpgsign=false commit --quiet --no-verify --message Snapshot
  echo "file://$scratch/quadrille.git"
}

# Whether the build treats warnings as errors. Other builds must agree, to share its objects.
is_strict_build() {
  grep -q '^CMAKE_COMPILE_WARNING_AS_ERROR:.*=ON' "$build/CMakeCache.txt"
}
