#!/usr/bin/env bash
# shellcheck source=tests/packcheck/common.sh
source "$(dirname "$0")/common.sh"

campaign code <<'END'
var "oil" { default = 0 }
ending "a" {
  outcome = "won",
  title = "One",
  title = "Two",
  run = function(game)
    if game.turn > 99 then
      game.vars.oyl = math.random(tostrnig(1))
      game:lgo("x")
      game:go("nowhere")
      require "absent"
      game.log(text("{n} left", { m = 1 }))
    end
  end,
}
END
finds code "5 repeated-field" "8 unknown-variable" "8 undefined-global" "8 undefined-global" "9 undefined-global" \
  "10 unknown-id" "11 unknown-module" "12 wrong-type" "12 bad-template"
holds '.packs[0] | .status == "failed" and .stages == ["definitions"]'

campaign typo <<'END'
ending "a" {
  outcom = "won",
}
END
expect 1 'typo/content/a.lua:2:3: error: ending "a": unknown field "outcom"; did you mean "outcome"? [unknown-field]
    2 |   outcom = "won",
      |   ^' packcheck typo/

campaign glyph <<'END'
ending "a" { outcome = "won", "龍\27[2J" }
END
echo 'return 1' >glyph/extra.lua
finds glyph "1 missing-glyph" "1 stray-file"
expect 0 "ok (0 errors, 2 warnings)" packcheck glyph
expect 1 "failed (0 errors, 2 warnings)" packcheck --strict glyph
rm glyph/extra.lua
sed -i '1i -- packcheck: allow missing-glyph' glyph/content/a.lua
finds glyph
holds '.packs[0].silenced[0].code == "missing-glyph"'

campaign loose <<'END'
ending "a" { outcome = "won" }
choice "lost" { text = "Lost" }
END
finds loose "2 unused"

# A dependency's warnings are not the author's.
campaign base <<<'ending "a" { outcome = "won", "龍" }'
mkdir addon
echo 'pack "addon" { title = "T", version = "1", api = 1, needs = { "base" } }' >addon/pack.lua
finds addon

campaign escape <<<'error("\27[31mred")'
expect 1 "[script-error]" packcheck escape
[[ $output != *$'\e'* ]] || fail "an escape code reached the terminal"

expect 1 'did you mean "dataer-ror"?' packcheck dataer-rorr
expect 2 'unknown option "--fast"' packcheck --fast code
expect 2 "PACK is missing" packcheck
expect 2 "--jobs takes a whole number" packcheck --jobs 0 code
expect 0 "Usage: packcheck sim" packcheck sim --help

campaign unrequired <<'LUA'
local _ = require "figth"
ending "a" { outcome = "won", "Done." }
LUA
finds unrequired "1 unknown-module"

campaign braceless <<'LUA'
local _ = require "dataer-ror:fight"
ending "a" { outcome = "won", "Done." }
monster "rat" { name = "rat", hp = 1, attack = 1, defense = 1 }
LUA
sed -i 's/start =/needs = "dataer-ror", start =/' braceless/pack.lua
finds braceless "1 wrong-type"
