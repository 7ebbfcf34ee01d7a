local stage = require "private.stage"
local tiles = require "tiles"

local AWAKE = { awake = true }

---Repeats an action until a message holds the words, and fails the test if none does.
local function until_told(t, action, words)
  for _ = 1, 40 do
    t:act(action)
    if table.concat(t:messages(), " "):find(words, 1, true) then
      return
    end
  end
  t:expect(false, "never told: " .. words)
end

local function wait(t, turns)
  for _ = 1, turns do
    t:act("wait")
  end
end

test("monsters never stack", function(t)
  local world = stage(t, { "########", "#@.rrrr#", "#..rrrr#", "########" }, AWAKE)
  for _ = 1, 6 do
    t:act("wait")
    local taken = { [world().floor.map:index(1, 1)] = true }
    for _, rat in ipairs(world().floor.actors) do
      local cell = rat and world().floor.map:index(rat.x, rat.y) or 0
      t:equal(taken[cell], nil)
      taken[cell] = true
    end
  end
end)

test("a door stops a rat, is opened by a skeleton and is broken by an ogre", function(t)
  for monster, door in pairs { r = tiles.DOOR, z = tiles.OPEN_DOOR, O = tiles.FLOOR } do
    local world = stage(t, { "#######", "#@.+." .. monster .. "#", "#######" }, AWAKE)
    wait(t, 4)
    t:equal(world().floor.map:get(3, 1), door)
  end
end)

test("a door can be shut on a rat", function(t)
  stage(t, { "##########", "#.+@....r#", "##########" }, AWAKE)
  t:act("move:west")
  t:act("move:west")
  t:act("close")
  wait(t, 8)
  t:equal({ t:facts().hp, t:can("fight") }, { 100, false })
end)

test("one of a pack wakes its kin, and a crier wakes all", function(t)
  for row, woken in pairs { ["#@r#r#"] = true, ["#@r#z#"] = false, ["#@k#z#"] = true } do
    local world = stage(t, { "######", row, "######" })
    wait(t, 8)
    t:equal(world().floor.actors[2].hunts ~= nil, woken)
  end
end)

test("an archer shoots a lit hero, and must come close to a dark one", function(t)
  local rows = { "#########", "#@.....g#", "#########" }
  local world = stage(t, rows, { awake = true, dark = true, torch = true })
  until_told(t, "wait", "with a stone")
  t:equal(world().floor.actors[1].x, 7)
  stage(t, rows, { awake = true, dark = true })
  wait(t, 2)
  t:equal({ world().floor.actors[1].x, t:facts().hp }, { 5, 100 })
end)

test("a thief runs with half the purse, and drops it when killed", function(t)
  local world = stage(t, { "#######", "#@c...#", "#######" }, AWAKE)
  until_told(t, "wait", "snatches 3 coins")
  wait(t, 4)
  t:equal({ t:facts().gold, t:can("fight"), world().floor.actors[1].coins }, { 2, false, 3 })
  until_told(t, "move:east", "dies")
  t:act("move:east")
  t:expect(t:facts().gold > 5, "the coins come back with her own")
end)

test("a coward flees when hurt", function(t)
  local world = stage(t, { "#######", "#@k...#", "#######" }, AWAKE)
  t:arrange(function()
    world().floor.actors[1].hp = 1
  end)
  wait(t, 3)
  t:equal({ world().floor.actors[1].x, t:facts().hp }, { 5, 100 })
end)

test("a shade keeps out of torchlight, and strikes when it fails", function(t)
  stage(t, { "##########", "#@......S#", "##########" }, { awake = true, dark = true, torch = true })
  wait(t, 10)
  t:equal(t:facts().hp, 100)
  t:act("torch")
  until_told(t, "wait", "The shade hits you")
end)

test("a charge and a slam can both be dodged", function(t)
  stage(t, { "#######", "#@...q#", "#.....#", "#######" }, AWAKE)
  until_told(t, "wait", "paws the ground")
  t:act("move:south")
  t:equal(t:facts().hp, 100)
  stage(t, { "#######", "#@...q#", "#######" }, AWAKE)
  until_told(t, "wait", "charges")

  stage(t, { "#####", "#.@O#", "#####" }, AWAKE)
  until_told(t, "wait", "rears up")
  local hp = t:facts().hp
  t:act("move:west")
  t:equal(t:facts().hp, hp)
end)

test("an ooze splits, and the half is worth nothing", function(t)
  local world = stage(t, { "#####", "#@j.#", "#####" }, AWAKE)
  until_told(t, "fight", "splits in two")
  t:equal(world().floor.actors[2].minion, true)
end)

test("a summoner calls up skeletons", function(t)
  local world = stage(t, { "########", "#@=..N.#", "########" }, AWAKE)
  until_told(t, "wait", "is answered")
  t:equal(world().floor.actors[2].kind, "berlin-lite:skeleton")
end)

test("a puffball poisons whoever kills it by hand", function(t)
  stage(t, { "####", "#@p#", "####" })
  until_told(t, "fight", "You are poisoned")
end)

test("a troll mends only in the dark, and a gargoyle moves only there", function(t)
  for _, lit in ipairs { true, false } do
    local world = stage(t, { "#######", "#@=T..#", "#...G.#", "#######" }, { awake = true, dark = true, torch = lit })
    t:arrange(function()
      world().floor.actors[1].hp = 5
    end)
    t:act("wait")
    t:equal({ world().floor.actors[1].hp == 5, world().floor.actors[2].x == 4 }, { lit, lit })
  end
end)

test("control comes back beside a monster that stuns every turn, even at speed 0", function(t)
  local statuses = require "statuses"
  local world = stage(t, { "####", "#@r#", "####" }, AWAKE)
  t:arrange(function()
    world().hero.hp, world().hero.max_hp = 10000, 10000
    world().floor.turns:set_speed(0, 0)
    world().hero.speed = 0
    statuses.give(world(), world().hero, "berlin-lite:dazzled")
    world().hero.statuses[1].turns = 1
    statuses.give(world(), world().hero, "berlin-lite:dazzled")
    statuses.give(world(), world().hero, "berlin-lite:stunned")
  end)
  t:equal(world().hero.statuses, { { id = "berlin-lite:dazzled", turns = 1 } })
  t:act("wait")
  t:equal({ t:facts().time, t:can("wait") }, { 20, true })
end)

test("danger keeps rising with distance", function(t)
  local world, weaker = stage(t, { "###", "#@#", "###" }), 0
  for _, depth in ipairs { 3, -20, 1000, -1000000 } do
    t:arrange(function()
      require("floors").enter(world(), depth)
    end)
    t:expect(world().floor.actors[1].power > weaker, "monsters are stronger at " .. depth)
    weaker = world().floor.actors[1].power
  end
end)
