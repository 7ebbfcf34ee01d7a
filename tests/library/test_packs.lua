local World = require "load.world"
local packs = require "load.packs"
local s = dofile(SOURCE_DIR .. "/tests/library/support.lua")

local BASE = {
  ["content/a.lua"] = [[
    item "a" { name = "a", price = 1 }
    item "b" { base = "a" }
    shop "stall" { stock = { ware "a" { item = "a" }, ware "b" { item = "b" } } }]],
}

local function addon(source, needs)
  return { manifest = ("needs = { %s }"):format(needs or '"base"'), ["content/a.lua"] = source }
end

local function stock(world)
  local ids = {}
  for index, ware in ipairs(world.definitions["base:stall"].value.stock) do
    ids[index] = ware.id .. (ware.price or "")
  end
  return table.concat(ids, " ")
end

s.test("two add-ons both add to one list, in the order of their ids", function()
  local function adding(id)
    return addon(('patch.shop "stall" { stock = append(ware "%s" { item = "a" }) }'):format(id))
  end
  s.equal(stock(s.sound({ base = BASE, x = adding("x"), y = adding("y") }, "base", "y", "x")), "a b x y")
end)

s.test("lists are edited by nested id", function()
  local source = [[patch.shop "base:stall" { stock = {
    after("a", ware "c" { item = "a" }), before("a", ware "d" { item = "a" }),
    remove("b"), edit("c", { price = 9 }) } }]]
  s.equal(stock(s.sound({ base = BASE, x = addon(source) }, "x")), "d a c9")
  s.contains(s.findings({ base = BASE, x = addon('patch.shop "stall" { stock = remove("c") }') }, "x"), 'finds no "c"')
end)

s.test("patches apply before inheritance, and `none` takes a value away", function()
  local world =
    s.sound({ base = BASE, x = addon('patch.item "a" { price = 7 }\nitem "c" { base = "b", price = none }') }, "x")
  s.equal(world.definitions["base:b"].value.price, 7)
  s.equal(world.definitions["x:c"].value.price, nil)
end)

s.test("unrelated packs may not set one field; one that needs the other may", function()
  local set = 'patch.item "base:a" { price = 2 }'
  local found = s.findings({ base = BASE, x = addon(set), y = addon(set) }, "x", "y")
  s.contains(found, "y/content/a.lua:1:23: error")
  s.contains(found, "x/content/a.lua:1; ")
  s.sound({ base = BASE, x = addon(set), y = addon(set, '"x"') }, "y")
end)

s.test("a bare name is one's own, else that of the first direct need", function()
  local user = addon('item "c" { base = "a" }', '"other", "base"')
  local world = s.load({ base = BASE, other = BASE, x = user }, "x")
  s.equal(world.definitions["x:c"].base.id, "other:a")
  s.equal(world.findings.list[1].code, "ambiguous-name")
  local far = s.findings({ base = BASE, near = addon(""), x = addon('item "c" { base = "a" }', '"near"') }, "x")
  s.contains(far, 'unknown item "a"; did you mean "base:a"?')
end)

s.test("what is private stays so", function()
  local base = {
    ["content/a.lua"] = 'item "a" { name = "a", private = true }',
    ["lib/private/m.lua"] = "",
    ["lib/m.lua"] = "return { n = 1 }",
  }
  s.contains(s.findings({ base = base, x = addon('patch.item "a" {}') }, "x"), "[private]")
  s.contains(s.findings({ base = base, x = addon('require "base:private.m"') }, "x"), "is private")
  s.contains(s.findings({ base = base, x = addon('require("base:m").n = 2') }, "x"), "[script-error]")
end)

s.test("missing, old, circular and conflicting packs are named", function()
  s.contains(s.findings({ x = addon("", '"y"'), y = addon("", '"gone"') }, "x"), "(x -> y -> gone)")
  s.contains(s.findings({ x = addon("", '"y"'), y = addon("", '"x"') }, "x"), "x -> y -> x [pack-cycle]")
  s.contains(s.findings({ base = BASE, x = addon("", '"base >= 1.1"') }, "x"), "must be version 1.1 or later")
  s.contains(s.findings({ base = BASE, x = { manifest = 'conflicts = { "base" }' } }, "base", "x"), "[pack-conflict]")
end)

s.test("with/ loads only beside its optional pack", function()
  local optional = { manifest = 'optional = { "base" }', ["with/base/a.lua"] = 'item "c" { base = "a" }' }
  s.equal(s.sound({ base = BASE, x = optional }, "x").definitions["x:c"], nil)
  s.equal(s.sound({ base = BASE, x = optional }, "base", "x").definitions["x:c"].value.price, 1)
end)

s.test("one broken manifest spoils no other pack", function()
  local root =
    s.write { base = BASE, x = addon(""), broken = { ["pack.lua"] = 'pack "broken" {\n title = "T"\n api = 1 }' } }
  setenv("CRESSET_PACK_PATH", root)
  assert(not World.load({ "x" }).findings.failed)
  local problems = {}
  for _, pack in ipairs(packs.installed(World.new())) do
    problems[pack.id] = pack.problem or false
  end
  s.equal(problems.x, false)
  s.contains(problems.broken, "broken/pack.lua:3:2: error:")
  s.contains(problems.broken, "comma")
end)

s.test("borrowing a mode brings none of its campaign along", function()
  local function noting(word)
    return ('on("enter", function(game) game:log("%s") end)\n'):format(word)
  end
  local lender = {
    manifest = 'start = "home"',
    ["rules/mode.lua"] = noting("mode") .. [[
      kind "duel" { screen = "ring" }
      screen "ring" {
        actions = function() return { { id = "win", label = "Win" } } end,
        view = function() return {} end,
        act = function(game) game:leave("borrower:after") end,
      }]],
    ["content/a.lua"] = noting("campaign") .. 'scene "home" { "x" }',
  }
  local borrower = {
    manifest = 'needs = { "lender" }, start = "a"',
    ["content/a.lua"] = noting("own") .. 'scene "a" { "x", go = "d" }\nduel "d" {}\nending "after" { outcome = "won" }',
  }
  local session = s.begin({ lender = lender, borrower = borrower }, "borrower")
  s.same(session.shown.messages, { "own" })
  s.act(session, "continue")
  s.same(session.shown.messages, { "mode", "own" })
  s.act(session, "win")
  s.same(session.shown.messages, { "own" })
end)

s.test("hooks run by order, each with its own pack's game, and add-ons add actions", function()
  local base = {
    manifest = 'start = "a"',
    ["content/a.lua"] = 'scene "a" { "x" }\non("start", function(game) game.state.who = "base" game:log("base") end)',
  }
  local x = addon [[
    on("start", function(game) game:log(game.state.who or "x") end, { order = -1 })
    action "pray" { screen = "scene", label = "Pray", run = function(game) game.state.who = "x" end }]]
  local session = s.begin({ base = base, x = x }, "base", "x")
  s.same(session.shown.messages, { "x", "base" })
  s.act(session, "x:pray")
  s.same({ session.state.packs.base, session.state.packs.x }, { { who = "base" }, { who = "x" } })
end)
