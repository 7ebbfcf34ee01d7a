#!/usr/bin/env bash
# Runs lua-language-server on packs as `cresset types` sets it up: with no arguments beyond the usual, on planted
# mistakes; otherwise on the packs named, which must be clean.
# shellcheck source=tests/workshop/common.sh
source "$(dirname "$0")/common.sh"

command -v lua-language-server >/dev/null || { echo "lua-language-server is not on the PATH" && exit 77; }

# Sets `reports` to the server's complaints about a folder, one a line.
diagnose() {
  local said
  said=$(cd "$1" && lua-language-server --check=. --checklevel=Warning --logpath="$scratch/log" \
    --metapath="$scratch/meta" | tr '\r' '\n' | sed 's/\x1b\[[0-9;]*m//g') || true
  [[ $said == *"Diagnosis complete"* ]] || fail "$said"
  reports=$(grep -E '^\S+:[0-9]+:[0-9]+ ' <<<"$said" | sort -u) || true
}

if (($# > 2)); then
  export CRESSET_PACK_PATH=$checkout/examples
  cp -r "$checkout/$3" pack
  cresset types pack
  diagnose pack
  [[ -z $reports ]] || fail "in $3:" "$reports"
  exit
fi

cresset new pack --template gauntlet >/dev/null
cat >pack/content/a_kinds.lua <<'LUA'
kind "spell" { fields = { cost = field.integer {}, school = field.enum { "fire", "ice" } } }
event "cast" { fields = { power = field.integer {} } }
LUA
cat >pack/content/mistakes.lua <<'LUA'
monster "a" { name = "a", atack = 3 }
monster "b" { name = 5 }
monster "c" { name = "c", trick = {} }
spell "d" { cots = 1 }
spell "e" { cost = "two" }
spell "f" { school = "water" }
patch.gauntlet "underneath" { hero = { hpp = 1 } }
patch.gauntlet "underneath" { waves = append(wave "g" { monstre = "toad" }) }
scene "h" { choice "i" { txt = "Hello." } }
scene "j" { run = function(game) game:lgo("Hello.") end }
on("damage", function(_, hit) hit.amount = hit.amuont end)
on("cast", function(_, cast) cast.power = "much" end)
require("dataer-ror:fight").living("game")
require("cresset:mapgen").room()
montser "k" {}
field.integer { mni = 1 }
block.text { "Hello.", colour = "dim" }
LUA
cresset types pack
diagnose pack
for line in $(seq "$(wc -l <pack/content/mistakes.lua)"); do
  [[ $reports == *"mistakes.lua:$line:"* ]] || fail "line $line was not flagged:" "$reports"
done
if grep -v mistakes.lua <<<"$reports"; then fail "sound code was flagged"; fi

# The author's own settings are kept.
echo '{ "mine": true }' >pack/.luarc.json
cresset types pack
expect 0 mine cat pack/.luarc.json
