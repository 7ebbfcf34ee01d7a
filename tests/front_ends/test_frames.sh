#!/usr/bin/env bash
# What a pack's blocks become, all the way through the library, the C reader and layout.
# shellcheck source=tests/front_ends/support.sh
source "$(dirname "$0")/support.sh"

# Fails unless starting at a screen prints each of the other arguments.
shows() {
  cresset play "$yard" --no-save --ui json --start "$1" </dev/null >said 2>&1 || true
  for part in "${@:2}"; do
    grep -qF -- "$part" said || fail "no $part in: $(cat said)"
  done
}

shows plain '...@.Ω."'
shows sketch '####"' '#é≈"' 'o-o"' '|_|"' nulkept 'z Wait'
shows typo "views.lua:$(grep -n colour "$yard/rules/views.lua" | cut -d : -f 1)" 'unknown field "colour"'
