-- Passing conditions. They count down with their bearer's turns.
local World = require "world"
local actors = require "actors"

local statuses = {}

local NONE = {}

---The sum of one numeric field over an actor's statuses.
---@param world CrawlWorld
---@param actor CrawlActor
---@param name "speed"|"armor"|"might"|"stealth"|"night_sight"
---@return integer
function statuses.total(world, actor, name)
  local total, held = 0, actor.statuses or NONE
  for i = 1, #held do
    total = total + world.game:def(held[i].id)[name]
  end
  return total
end

---Whether a status makes the actor lose its turns.
---@param world CrawlWorld
---@param actor CrawlActor
---@return boolean
function statuses.helpless(world, actor)
  local held = actor.statuses or NONE
  for i = 1, #held do
    if world.game:def(held[i].id).helpless then
      return true
    end
  end
  return false
end

---@param world CrawlWorld
---@param actor CrawlActor
local function changed(world, actor)
  if world.floor.turns:due(actor.id) then
    world.floor.turns:set_speed(actor.id, actor.speed + statuses.total(world, actor, "speed"))
  end
  world.sensed = false
end

---Gives a status, or renews it. A hero who has lost a turn cannot be made helpless again before the next prompt.
---@param world CrawlWorld
---@param actor CrawlActor
---@param id string A status's qualified id.
function statuses.give(world, actor, id)
  local status = World.def(world, id)
  local spared = status.helpless and (statuses.helpless(world, actor) or actor == world.hero and world.reeling)
  if actor.hp <= 0 or actor.peaceful or spared then
    return
  end
  for _, held in ipairs(actor.statuses or {}) do
    if held.id == status.id then
      held.turns = status.turns
      return
    end
  end
  if actor == world.hero then
    World.alert(world, text("You are {status}.", { status = text(status.name) }), status.color)
  else
    actors.wake(world, actor)
    if actor.in_view then
      world.game:log(text("{Foe} is {status}.", { foe = actors.name(world, actor), status = text(status.name) }))
    end
  end
  actor.statuses = actor.statuses or {}
  table.insert(actor.statuses, { id = status.id, turns = status.turns })
  changed(world, actor)
end

---Rolls for the `inflicts` of a monster, weapon, missile or trap.
---@param world CrawlWorld
---@param actor CrawlActor
---@param affliction { status: string, percent: integer }?
function statuses.inflict(world, actor, affliction)
  if affliction and World.rng(world):chance(affliction.percent, 100) then
    statuses.give(world, actor, affliction.status)
  end
end

---Ends the statuses that `ends` picks.
---@param world CrawlWorld
---@param actor CrawlActor
---@param ends fun(status: table, turns: integer): boolean
function statuses.clear(world, actor, ends)
  local held = actor.statuses or {}
  for i = #held, 1, -1 do
    local status = world.game:def(held[i].id)
    if ends(status, held[i].turns) then
      table.remove(held, i)
      changed(world, actor)
      if actor == world.hero then
        World.alert(world, text("You are no longer {status}.", { status = text(status.name) }), "dim")
      end
    end
  end
  actor.statuses = held[1] and held or nil
end

return statuses
