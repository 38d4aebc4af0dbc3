#!/usr/bin/env bash
# Builds quadrille-mpi in the given build folder, and holds three ranks against the ordinary program.
set -euo pipefail
build=$(realpath "$1")

# mpirun listens on every interface, so it gets a network of its own with nothing but loopback.
if [[ ${2:-} != --isolated ]]; then
  cmake -DQUADRILLE_MPI=ON "$build" >/dev/null
  cmake --build "$build" --target quadrille_program quadrille_mpi >/dev/null
  exec unshare --map-root-user --net "$0" "$build" --isolated
fi
ip link set lo up

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

alone=("$build/bin/quadrille" net)
ranks=(mpirun --allow-run-as-root --oversubscribe --mca btl "self,vader" -n 3
  "$build/bin/quadrille-mpi" net)

expect() {
  [[ $2 == "$3" ]] || {
    echo "mpi.sh: $1: got '$2', expected '$3'" >&2
    exit 1
  }
  echo "ok: $1"
}

status_of() {
  local status=0
  "$@" >/dev/null 2>&1 || status=$?
  echo "$status"
}

expect "a count" "$("${ranks[@]}" count --box 1x1x5 --box 1x2x3)" 2263
expect "a stacked count" "$("${ranks[@]}" count --box 1x1x13 --box 3x3x3 --stacked)" 175
expect "bad usage" "$(status_of "${ranks[@]}" count --box 1x1x2 --box 1x1x3)" 2

"${alone[@]}" list --box 1x1x4 -o alone.txt
"${ranks[@]}" list --box 1x1x4 -o ranks.txt
expect "the order of a list" "$(cksum <ranks.txt)" "$(cksum <alone.txt)"
expect "a limit" "$("${ranks[@]}" list --box 1x1x4 --limit 3)" "$(head -n 3 alone.txt)"

resumed=(list --box 1x1x4 -o resumed.txt --checkpoint list.checkpoint)
"${ranks[@]}" "${resumed[@]}" --limit 60000
"${alone[@]}" "${resumed[@]}" --limit 140000
"${ranks[@]}" "${resumed[@]}"
expect "a checkpoint passed to and fro" "$(cksum <resumed.txt)" "$(cksum <alone.txt)"

# Nothing is saved on a timer here, so any progress in the file was saved because of the signal.
"${ranks[@]}" count --box 1x1x12 --checkpoint long.checkpoint --checkpoint-every 1000 \
  --progress 0.1 2>progress.txt &
until grep -q ' [1-9][0-9]* nets so far' progress.txt; do
  kill -0 $!
  sleep 0.1
done
kill -TERM $!
wait $! || true
expect "saving on SIGTERM" "$(grep -c '^nets [1-9]' long.checkpoint)" 1
