-- The actions of the map. Each carries its own `run`, so the list, the help and the doing cannot drift apart.
local World = require "world"
local combat = require "combat"
local flames = require "flames"
local floors = require "floors"
local inventory = require "inventory"
local missiles = require "missiles"
local quest = require "quest"
local steps = require "private.steps"
local tiles = require "tiles"
local travel = require "private.travel"
local turns = require "turns"
local typed = require "private.typed"

---@class CrawlCommand
---@field action table One that is `timely` has a key hint only while it can be done.
---@field refusal (fun(world: CrawlWorld): string?)? Always the same words, or nil.

---@type CrawlCommand[]
local COMMANDS = {}

---The refusals alone, which are asked at every prompt.
---@type (fun(world: CrawlWorld): string?)[]
local REFUSALS = {}

---@param action table
---@param run fun(world: CrawlWorld, value: any)
---@param refusal (fun(world: CrawlWorld): string?)?
local function command(action, run, refusal)
  action.run = run
  table.insert(COMMANDS, { action = action, refusal = refusal })
  REFUSALS[#REFUSALS + 1] = refusal
end

local MOVE_KEYS = {
  north = { "w", "up", "kp8" },
  west = { "a", "left", "kp4" },
  south = { "s", "down", "kp2" },
  east = { "d", "right", "kp6" },
}

for _, way in ipairs(World.DIRECTIONS) do
  local action = { id = "move:" .. way.name, label = "Go " .. way.name, keys = MOVE_KEYS[way.name], group = "Move" }
  command(action, function(world)
    steps.bump(world, world.hero.x + way.x, world.hero.y + way.y)
  end, function(world)
    local hero = world.hero
    return world.floor.map:is_solid(hero.x + way.x, hero.y + way.y) and "The way is blocked." or nil
  end)
end

command({ id = "fight", label = "Fight", keys = { "f" }, timely = true }, function(world)
  combat.strike(world, assert(steps.adjacent_foe(world)))
  turns.pass(world)
end, function(world)
  return not steps.adjacent_foe(world) and "No foe is beside you." or nil
end)

command({ id = "explore", label = "Explore", keys = { "x" } }, travel.explore, function(world)
  return world.floor.explored and "You have explored this floor." or nil
end)

---@param action table
---@param way "up"|"down"
---@param step integer
local function stairs_command(action, way, step)
  local unknown = ("You know of no stairs %s."):format(way)
  command(action, function(world)
    if World.distance(world.hero, world.floor[way]) == 0 or travel.to(world, world.floor[way]) then
      floors.enter(world, world.floor.depth + step)
      turns.pass(world)
    end
  end, function(world)
    return not (world.floor[way] and world.floor[way].seen) and unknown or nil
  end)
end

stairs_command({ id = "descend", label = "Go down", keys = { ">" }, group = "Stairs" }, "down", 1)
stairs_command({ id = "ascend", label = "Go up", keys = { "<" }, group = "Stairs" }, "up", -1)

command({ id = "torch", label = "Torch", keys = { "t" } }, function(world)
  flames.toggle(world)
  turns.pass(world)
end)

---@param screen string
---@return fun(world: CrawlWorld)
local function opener(screen)
  return function(world)
    world.game:open(screen)
  end
end

command({ id = "inventory", label = "Bag", keys = { "i" } }, opener("bag"))
command({ id = "help", label = "Commands", keys = { "h" } }, opener("help"))

command({ id = "vendor", label = "Vendor", keys = { "v" }, timely = true }, function(world)
  local vendor = world.floor.actors[world.floor.vendor] --[[@as CrawlActor]]
  local function within_call()
    return vendor.in_view and vendor.peaceful or false
  end
  if not within_call() then
    travel.to(world, vendor, within_call)
  end
  if within_call() then
    quest.open(world, world.game:def(vendor.kind).talk)
  end
end, function(world)
  return not world.floor.vendor and "You have met no vendor on this floor." or nil
end)

command({ id = "wait", label = "Wait a turn", keys = { ".", "z", "space", "kp5" }, hint = false }, turns.pass)

command({ id = "throw", label = "Throw", keys = { "r" }, hint = false }, function(world)
  for _, held in ipairs(world.game.bag:items()) do
    if missiles.flight(world.game:def(held.id)) then
      return world.game:open("aim")
    end
  end
  world.game:log("You have nothing to throw.", "dim")
end)

command({ id = "take", label = "Pick up", keys = { "g" }, timely = true }, function(world)
  local thing = assert(steps.underfoot(world))
  local take = thing.out and flames.take or inventory.pick_up
  take(world, thing)
  turns.pass(world)
end, function(world)
  return not steps.underfoot(world) and "There is nothing here to pick up." or nil
end)

command({ id = "close", label = "Close a door", keys = { "c" }, hint = false }, function(world)
  local x, y = steps.open_door(world)
  world.floor.map:set(assert(x), assert(y), tiles.DOOR)
  world.game:log("You close the door.")
  turns.pass(world)
end, function(world)
  return not steps.open_door(world) and "No open door is beside you." or nil
end)

command({ id = "look", label = "Look", keys = { "l" }, hint = false }, opener("look"))
command({ id = "journal", label = "Journal", keys = { "j" }, hint = false }, opener("journal"))
command({ id = "history", label = "Messages", keys = { "m" }, hint = false }, opener("history"))
command({ id = "pause", label = "Pause", keys = { "p" }, hint = false }, opener("pause"))

command({ id = "travel", label = "Travel to a cell", takes = "cell", hint = false }, function(world, cell)
  if World.distance(cell, world.hero) == 0 then
    turns.pass(world)
  else
    travel.to(world, cell)
  end
end)

local macro = { id = "macro", label = "Several steps, as w4 or www", takes = "text", hint = false }
macro.samples = { "w4", "aa", "s3", "d9" }
command(macro, function(world, line)
  local ways, problem = typed.macro(line)
  if not ways then
    return world.game:refuse(problem or "A macro is a direction with a count, such as w4, or repeated, such as www.")
  end
  travel.macro(world, ways)
end)

---Action lists by the set of commands that are refused. The same set always gives the same list.
---@type table<integer, table[]>
local lists = {}

---What the hero may do now.
---@param world CrawlWorld
---@return table[]
return function(world)
  local refused = 0
  for i = 1, #REFUSALS do
    if REFUSALS[i](world) then
      refused = refused | 1 << i
    end
  end
  if not lists[refused] then
    local list = {}
    for i, entry in ipairs(COMMANDS) do
      list[i] = { disabled = entry.refusal and entry.refusal(world) }
      for name, value in pairs(entry.action) do
        list[i][name] = value
      end
      if entry.action.timely then
        list[i].hint = not list[i].disabled
      end
    end
    lists[refused] = list
  end
  return lists[refused]
end
