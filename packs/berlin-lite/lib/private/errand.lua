-- What both bots share: where the quest leads, and how to get there.
-- They read only what a player is shown: the remembered map, what is in view, the bag and the journal's goal.
local World = require "world"
local actors = require "actors"
local picker = require "private.picker"
local travel = require "private.travel"

local errand = {}

local route = core.route()

---The move onto a cell beside the hero.
---@param hero CrawlHero
---@param x integer
---@param y integer
---@return string
function errand.move(hero, x, y)
  return x < hero.x and "move:west" or x > hero.x and "move:east" or y < hero.y and "move:north" or "move:south"
end

---The first step of the route just found. A person in the way is passed by travelling, not by talking.
---@param world CrawlWorld
---@param goal { x: integer, y: integer }?
---@return string id
---@return table? cell
local function first_step(world, goal)
  local x, y = route:step(1)
  local other = actors.at(world.floor, x, y)
  if other and other.peaceful then
    return goal and "travel" or "explore", goal and { x = goal.x, y = goal.y }
  end
  return errand.move(world.hero, x, y)
end

---One step towards a known cell, or nil if the hero is there or knows no way.
---@param world CrawlWorld
---@param goal { x: integer, y: integer }
---@return string? id
---@return table? cell
function errand.toward(world, goal)
  local length = route:find(world.floor.known, world.hero.x, world.hero.y, goal.x, goal.y)
  if length and length > 0 then
    return first_step(world, goal)
  end
end

---One step of exploring, or nil if nothing is left.
---@param world CrawlWorld
---@return string? id
function errand.explore(world)
  if not world.floor.explored and travel.plan_exploring(world, route) then
    return first_step(world)
  end
end

---Whether the hero has the prize, and has only to take it home.
---@param world CrawlWorld
---@return boolean
function errand.homeward(world)
  local aim = world.crawl.quest
  return aim and aim.altar and world.game.bag:count(aim.prize) > 0 or false
end

---One step nearer the end of the quest, or nil if the way on is not known yet.
---@param world CrawlWorld
---@return string? id
---@return table? cell
function errand.advance(world)
  local floor, aim, homeward = world.floor, world.crawl.quest, errand.homeward(world)
  local depth = homeward and world.crawl.start or aim and aim.depth or floor.depth + 1
  if depth == floor.depth then
    for _, thing in ipairs(homeward and floor.things or {}) do
      if thing.seen and thing.id == aim.altar then
        return errand.toward(world, thing)
      end
    end
    return nil
  end
  local stairs = floor[depth > floor.depth and "down" or "up"]
  if stairs and stairs.seen and World.distance(stairs, world.hero) == 0 then
    return depth > floor.depth and "descend" or "ascend"
  elseif stairs and stairs.seen then
    return errand.toward(world, stairs)
  end
end

---With nothing left to explore, a boss is still about somewhere: walk between places on the map until it shows.
---@param world CrawlWorld
---@param memory table
---@param rng Rng
---@return string id
---@return table? cell
function errand.roam(world, memory, rng)
  local known, foe = world.floor.known, world.floor.actors[world.run.foes[1]]
  local goal = foe or memory.roaming
  local id, cell = nil, nil
  if goal and known:contains(goal.x, goal.y) and not known:is_solid(goal.x, goal.y) then
    id, cell = errand.toward(world, goal)
  end
  if not id then
    local width, height = known:size()
    memory.roaming = { x = rng:below(width), y = rng:below(height) }
  end
  return id or "wait", cell
end

---The item in the bag that `worth` rates highest, above 0.
---@param world CrawlWorld
---@param worth fun(item: table, world: CrawlWorld): integer?
---@return table?
function errand.best(world, worth)
  local best, most = nil, 0
  for _, held in ipairs(world.game.bag:items()) do
    local item = world.game:def(held.id)
    local value = worth(item, world) or 0
    if value > most then
      best, most = item, value
    end
  end
  return best
end

---How much better a weapon or armour is than the hero's own.
---@param item table
---@param world CrawlWorld
---@return integer?
function errand.upgrade(item, world)
  local game, hero = world.game, world.hero
  if item.weapon then
    return item.weapon.damage - (hero.weapon and game:def(hero.weapon).weapon.damage or 0)
  end
  return item.wear and 2 * (item.wear.armor - (hero.armor and game:def(hero.armor).wear.armor or 0))
end

---@param item table
---@return integer?
function errand.healing(item)
  return item.heals
end

---Opens the bag, and notes what to do there; `errand.follow_plan` goes on with it.
---@param world CrawlWorld
---@param memory table
---@param verb string
---@param item table
---@param at CrawlActor? Where to throw it.
---@return string id
function errand.from_bag(world, memory, verb, item, at)
  memory.in_bag, memory.at = picker.action_id(world.game, verb, item.id), at and { x = at.x, y = at.y }
  return "inventory"
end

---What to do on a screen other than the map. Scenes are left to chance.
---@param screen string
---@param memory table
---@return string? id
---@return table? cell
function errand.follow_plan(screen, memory)
  if screen == "berlin-lite:bag" then
    return memory.in_bag or "leave"
  elseif screen == "berlin-lite:aim" then
    return memory.at and "at" or "leave", memory.at
  elseif screen == "berlin-lite:trade" then
    return "leave"
  end
end

return errand
