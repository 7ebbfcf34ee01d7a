#!/usr/bin/env bash
# shellcheck source=tests/packcheck/common.sh
source "$(dirname "$0")/common.sh"

cellar=$checkout/examples/cellar ghosts=$checkout/examples/ghosts

json=$(packcheck sim "$cellar" --games 60 --jobs 1 --format json)
[[ $json == "$(packcheck sim "$cellar" --games 60 --jobs 3 --format json)" ]] || fail "the result depends on --jobs"
holds '.games == 60 and .outcomes.won + .outcomes.lost == 60 and .facts.gold.count == 60'
holds '.win_rate | .low < .rate and .rate < .high'
expect 2 "the bots are random, curious" packcheck sim "$cellar" --bot clever
expect 2 "cannot start" packcheck sim "$cellar" --start attic
expect 2 "is an add-on" packcheck sim "$ghosts"
expect 2 "has no ending" packcheck sim apprentice

campaign sly <<'END'
fact "cause" { value = function() return "<script>alert(1)</script>" end }
ending "a" { outcome = "lost" }
END
expect 0 "100.00%" packcheck sim sly --games 5 --report out/page.html
grep -qF '&lt;script&gt;alert(1)' out/page.html || fail "the cause is not on the page"
! grep -qF '<script' out/page.html || fail "a pack's text became markup"

expect 0 '"inn" -> "stairs" [label="descend"]' packcheck graph "$cellar"
[[ $output == *'"stairs" -> "dawn" [label="won"'* ]] || fail "a mode's exits are missing"

expect 0 "ghosts/content/ghosts.lua:3 (patched by ghosts)" packcheck explain "$cellar" rat_king --with "$ghosts"
grep -qE '^  defense = 3 .*cellar/content/monsters.lua:7 \(from monster "rat"\)$' <<<"$output" || fail "$output"
expect 1 'did you mean "rat"?' packcheck explain "$cellar" rta
