local World = require "world"
local errand = require "private.errand"
local flames = require "flames"
local shopping = require "private.shopping"
local tactics = require "private.tactics"
local tiles = require "tiles"

---Drinks before it is too late, and keeps a light while it is dark.
---@param world CrawlWorld
---@param memory table
---@return string? id
local function look_after_self(world, memory)
  local hero, in_danger = world.hero, world.run.foes[1] ~= nil
  local cure = hero.hp * 5 < hero.max_hp * 2 and errand.best(world, errand.healing)
  local gear = not in_danger and world.run.turn % 16 == 0 and errand.best(world, errand.upgrade)
  local item = cure or gear
  if item then
    return errand.from_bag(world, memory, "use", item)
  end
  if hero.in_dark and world.floor.known:get(hero.x, hero.y) ~= tiles.WATER then
    -- Relighting in a fight wastes turns on whatever keeps putting the flame out.
    local due = not in_danger or world.run.turn % 4 == 0
    if due and (hero.torch or flames.spare(world.game)) then
      return "torch"
    end
  end
end

---@param world CrawlWorld
---@param memory table
---@return string? id
---@return table? cell
local function go_shopping(world, memory)
  local vendor = world.floor.actors[world.floor.vendor]
  if vendor and memory.shopped ~= world.floor.depth then
    if vendor.in_view then
      memory.shopped = world.floor.depth
      return "vendor"
    end
    return errand.toward(world, vendor)
  end
end

bot "careful" {
  doc = "Clears each floor a step at a time, shops, keeps a light, throws, dodges, and drinks in good time.",
  choose = function(game, actions, memory, rng)
    local screen, world = game:screen().screen, World.of(game)
    if screen == "berlin-lite:trade" then
      return shopping.choose(world, actions)
    elseif screen ~= "berlin-lite:dungeon" then
      return errand.follow_plan(screen, memory)
    end
    memory.spent = memory.spent or {}
    local id, cell = look_after_self(world, memory), nil
    if not id and world.run.foes[1] then
      id, cell = tactics(world, memory)
    end
    if not id and not errand.homeward(world) then
      id = errand.explore(world)
    end
    if not id then
      id, cell = go_shopping(world, memory)
    end
    if not id then
      id, cell = errand.advance(world)
    end
    id = id or errand.explore(world)
    if id then
      return id, cell
    end
    return errand.roam(world, memory, rng)
  end,
}
