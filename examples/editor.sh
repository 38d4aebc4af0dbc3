#!/usr/bin/env bash
# Makes an issue of a magazine from readers' boards, and new ones to fill it.
# Usage: editor.sh SUBMISSIONS FOLDER
set -euo pipefail
submissions=$1 folder=$2
mkdir -p "$folder"

# Status 1 only says that some boards fail.
check() { quadrille dominosa check "$@" || (($? == 1)); }

check "$submissions" >"$folder/replies.txt"
check "$submissions" --only unique >"$folder/accepted.txt"
check "$submissions" --only ambiguous >"$folder/ambiguous.txt"
if [[ -s $folder/ambiguous.txt ]]; then
  quadrille dominosa repair "$folder/ambiguous.txt" >>"$folder/accepted.txt"
fi

quadrille dominosa generate --count 4 --grade hard --seed 1 --exclude "$folder/accepted.txt" \
  -o "$folder/new.txt"
cat "$folder/accepted.txt" "$folder/new.txt" >"$folder/issue.txt"
quadrille dominosa grade "$folder/issue.txt"
quadrille dominosa book "$folder/issue.txt" --title "Readers' Dominosa" -o "$folder/issue.pdf"
