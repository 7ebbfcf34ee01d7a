-- How the careful bot fights. Each tactic gives an action, or nil to let the next one try.
local World = require "world"
local actors = require "actors"
local errand = require "private.errand"
local missiles = require "missiles"
local steps = require "private.steps"
local tiles = require "tiles"

---@alias CrawlTactic fun(world: CrawlWorld, memory: table, foes: CrawlActor[]): string?, table?

---@type CrawlTactic
local function dodge(world, _, foes)
  local hero, floor = world.hero, world.floor
  for _, foe in ipairs(foes) do
    -- Both are announced in the log a turn ahead.
    local own = world.game:own(foe)
    for _, way in ipairs((own.reared or own.pawing) and World.DIRECTIONS or {}) do
      local to = { x = hero.x + way.x, y = hero.y + way.y }
      local clear = own.reared and World.distance(to, foe) > 1 or (to.x ~= foe.x and to.y ~= foe.y)
      if clear and floor.known:get(to.x, to.y) ~= tiles.SPOT and actors.is_free(floor, to.x, to.y) then
        return errand.move(hero, to.x, to.y)
      end
    end
  end
end

---@param world CrawlWorld
---@param foe CrawlActor
---@return boolean
local function is_fearsome(world, foe)
  return foe.hp * 2 > world.hero.hp
end

---@type CrawlTactic
local function throw(world, memory, foes)
  local foe = foes[1]
  local distance = World.distance(foe, world.hero)
  if distance > 1 or world.game:def(foe.kind).tags[1] then
    local item = errand.best(world, function(item)
      local flight = item.throw
      if not flight or distance <= flight.radius * 2 then
        return nil
      end
      local cell = missiles.landing(world.floor, world.hero, foe, flight.range)
      if not cell or World.distance(cell, foe) > 0 then
        return nil
      elseif flight.slays then
        return actors.has_tag(world, foe, flight.slays) and 3 or nil
      end
      return flight.recovered and distance > 1 and 1 or not flight.recovered and is_fearsome(world, foe) and 2 or nil
    end)
    if item then
      return errand.from_bag(world, memory, "throw", item, foe)
    end
  end
end

---@type CrawlTactic
local function brace(world, memory, foes)
  local item = not world.hero.statuses
    and is_fearsome(world, foes[1])
    and World.distance(foes[1], world.hero) <= 2
    and errand.best(world, function(item)
      local status = item.grants and world.game:def(item.grants)
      return status and status.speed + status.armor + status.might
    end)
  return item and errand.from_bag(world, memory, "use", item) or nil
end

---@type CrawlTactic
local function strike(world)
  return steps.adjacent_foe(world) and "fight" or nil
end

---Closes with archers, and lets the others come, but not for ever: some never do.
---@type CrawlTactic
local function engage(world, memory, foes)
  local foe = foes[1]
  local key = world.floor.depth .. ":" .. foe.id
  memory.spent[key] = (memory.spent[key] or 0) + 1
  if memory.spent[key] > 14 then
    return nil
  elseif foe.hunts and not world.game:def(foe.kind).missile and World.distance(foe, world.hero) == 2 then
    return memory.spent[key] % 3 ~= 0 and "wait" or nil
  end
  return errand.toward(world, foe)
end

local TACTICS = { dodge, throw, brace, strike, engage }

---What to do about the foes in view, or nil to pay them no heed.
---@param world CrawlWorld
---@param memory table
---@return string? id
---@return table? cell
return function(world, memory)
  local foes = {}
  for _, id in ipairs(world.run.foes) do
    foes[#foes + 1] = world.floor.actors[id] or nil
  end
  table.sort(foes, function(a, b)
    return World.distance(a, world.hero) < World.distance(b, world.hero)
  end)
  for _, tactic in ipairs(foes[1] and TACTICS or {}) do
    local id, cell = tactic(world, memory, foes)
    if id then
      return id, cell
    end
  end
end
