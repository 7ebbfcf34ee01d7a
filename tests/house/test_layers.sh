#!/usr/bin/env bash
# Holds the layers: a folder includes only folders of a lower rank, and each big library stays in one folder.
set -euo pipefail

declare -A rank=(
  [core]=1 [pack]=2 [view]=3 [script]=4 [game]=5 [workshop]=6 [ui/control]=7
  [ui/window]=8 [ui/terminal]=8 [ui/reader]=8 [ui/json]=8 [cli]=9
)

# Sets `reason` if `folder` may not include `header`.
object() {
  local folder=$1 header=$2
  local home=${header%/*}
  case $header in
    *..*) reason="write the path from engine/" ;;
    lua.h | lauxlib.h | lualib.h | lua5.4/*) [[ $folder == script ]] || reason="only script/ knows Lua" ;;
    SDL*) [[ $folder == ui/window ]] || reason="only ui/window/ knows SDL" ;;
    *curses*) [[ $folder == ui/terminal ]] || reason="only ui/terminal/ knows curses" ;;
    jansson.h | sqlite3.h | utf8proc.h | xxhash.h | zip.h) [[ $folder != core ]] || reason="core/ uses libc only" ;;
    *) if [[ $home != "$folder" ]] && ((${rank[$home]:-0} >= ${rank[$folder]})); then reason="$home/ is not below it"; fi ;;
  esac
}

violations() (
  cd "$1/engine"
  grep -rE --include='*.[ch]' '^\s*#\s*include' . | sed -E 's|^\./([^:]*):[^<"]*[<"]([^>"]*).*|\1 \2|' |
    while read -r file header; do
      folder=${file%/*}
      while [[ $folder == */* && -z ${rank[$folder]:-} ]]; do folder=${folder%/*}; done
      reason=""
      if [[ -z ${rank[$folder]:-} ]]; then reason="its folder has no rank"; else object "$folder" "$header"; fi
      [[ -z $reason ]] || echo "engine/$file includes $header: $reason"
    done
)

# First, that each kind of violation is seen.
sample=$(mktemp -d)
trap 'rm -rf "$sample"' EXIT
mkdir -p "$sample"/engine/{core,game,ui/json,attic}
printf '#include %s\n' '"game/game.h"' '<zip.h>' '<stdio.h>' '"core/rng.h"' >"$sample/engine/core/a.c"
printf '#include %s\n' '<lua.h>' '<SDL.h>' '"../cli/cli.h"' '"view/view.h"' >"$sample/engine/game/a.h"
printf '#include %s\n' '"ui/window/window.h"' '<curses.h>' >"$sample/engine/ui/json/a.c"
printf '#include %s\n' '<stdio.h>' >"$sample/engine/attic/a.c"
seen=$(violations "$sample" | wc -l)
((seen == 8)) || { echo "saw $seen of the sample's 8 violations" && exit 1; }

found=$(violations "$1")
[[ -z $found ]] || { echo "$found" && exit 1; }
