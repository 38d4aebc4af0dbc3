#!/usr/bin/env bash
# Prepares a lesson on cubes: a worksheet with its key, and each net as a sheet to cut and fold.
# Usage: teacher.sh FOLDER
set -euo pipefail
folder=$1
mkdir -p "$folder"

quadrille net worksheet --kind folds --kind opposite --count 8 --seed 1 -o "$folder/worksheet.pdf"
quadrille net list --box 1x1x1 | quadrille net cutout --square 40mm -o "$folder/nets.pdf"
