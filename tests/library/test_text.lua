local core = require "core"
local dice = require "dice"
local seed = require "seed"
local template = require "template"
local s = dofile(SOURCE_DIR .. "/tests/library/support.lua")

local function fill(source, values, variables)
  return template.fill(template.text(source, values), variables or {})
end

s.test("templates fill values, capitals, plurals and braces", function()
  s.equal(fill("{Foe} bites {foe}.", { foe = "élan" }), "Élan bites élan.")
  s.equal(fill("{n|one coin|# coins}, {m|one|# more}", { n = 1, m = 0 }), "one coin, 0 more")
  s.equal(fill("{{{n}}}", { n = 10 / 2 }), "{5}")
  s.equal(fill("{a}", { a = template.text("<{b}>", { b = false }) }), "<no>")
  s.equal(fill("{p:Oil}", nil, { ["p:oil"] = "oil" }), "Oil")
  s.raises("no value for {x}", fill, "{x}")
end)

s.test("what a player typed is never expanded", function()
  s.equal(fill("{name} and {n|#|# %1}", { name = "{n} %0", n = "%2" }), "{n} %0 and %2 %1")
  s.equal(template.fill("{name}", { name = "x" }), "{name}")
end)

s.test("dice are read as people type them", function()
  local ranges = {
    ["3d6+2"] = { 5, 20 },
    D20 = { 1, 20 },
    ["d%"] = { 1, 100 },
    ["4d6kh3"] = { 3, 18 },
    [" 2d8 + 1d6 - 1 "] = { 2, 21 },
    ["10 \u{2212} 1d4"] = { 6, 9 },
  }
  for text, range in pairs(ranges) do
    s.same({ dice.range(text) }, range)
  end
end)

s.test("bad dice say where", function()
  for text, column in pairs {
    ["2d"] = 3,
    ["2d6+"] = 5,
    ["2d6 3"] = 5,
    ["0d6"] = 1,
    ["2d0"] = 3,
    ["2d6kh3"] = 4,
    [""] = 1,
  } do
    s.equal(select(3, dice.parse(text)), column)
  end
  s.contains(select(2, dice.parse("1001d6")), "at most 1000")
  s.contains(select(2, dice.parse("1d99999999999999999999")), "at most")
end)

s.test("a die is one draw, and a constant none", function()
  core.draws { { 0, 6 }, { 5, 6 }, { 2, 6 }, { 3, 6 }, { 1, 2 } }
  local total, terms = dice.detail("4d6kh3+1", core.rng(1))
  s.equal(total, 14)
  s.same(terms[1].dropped, { true, false, false, false })
  s.equal(dice.roll("7", core.rng(1)) + dice.roll("1d4+5", core.rng(1)), 15)
  s.equal(core.draws_used(), 5)
  core.draws(nil)
end)

s.test("seeds are unsigned", function()
  for _, digits in ipairs { "0", "9", "10", "9223372036854775808", "18446744073709551615" } do
    s.equal(seed.format(seed.parse(digits)), digits)
  end
end)
