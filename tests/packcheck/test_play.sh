#!/usr/bin/env bash
# shellcheck source=tests/packcheck/common.sh
source "$(dirname "$0")/common.sh"

toy crash 'return {}' 'self.n = (self.n or 0) + (id == "up" and 1 or 0) assert(self.n < 3, "too high")'
finds crash "5 script-error"
holds '.findings[0].message | test("too high \\(seed [0-9]+, after up, up, up\\)")'
replay=$(jq -r '.packs[0].replays[0]' <<<"$json")
(cd / && expect 1 "too high" cresset replay --verify "$replay")

toy unsavable 'return {}' 'game.state.callback = print'
finds unsavable "2 bad-state"
holds '.findings[0].message | contains("state.packs.unsavable.callback")'

toy counter 'return {}' 'memory = memory + 1 self.n = memory'
finds counter "2 hidden-state"

toy flag 'return { block.text { memory } }' 'memory = id == "up" and 1 or memory'
finds flag "2 hidden-state"

toy impure 'self.seen = (self.seen or 0) + 1 return {}' ''
finds impure "2 impure-view"

toy wide 'return { block.canvas { ("x"):rep(33), description = "Wide." } }' ''
finds wide "2 does-not-fit"

toy clash 'return {}' ''
sed -i 's/label = "[A-Za-z]*"/&, keys = { "d" }/g' clash/content/a.lua
finds clash "2 key-clash"

campaign stuck <<'END'
scene "a" { choice "pay" { text = "Pay", cost = 1, go = "end" } }
ending "end" { outcome = "won" }
END
finds stuck "1 dead-end"

campaign cut <<'END'
kind "maze" {
  screen = "walk",
  floor = function(_, _, depth) return { rows = { depth == 3 and "@.#.>" or "@...>" } } end,
}
screen "walk" { actions = function() return { { id = "wait", label = "Wait" } } end, view = function() return {} end, act = function() end }
maze "a" {}
END
finds cut "6 bad-floor"
expect 1 'with seed 1 at depth 3, the stairs down cannot be reached from the start' packcheck cut
[[ $output == *"        @.#.>"* ]] || fail "the floor is not drawn"
expect 0 '@.#.>' packcheck map cut --depth 3
