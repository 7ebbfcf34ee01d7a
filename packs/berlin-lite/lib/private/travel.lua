-- Macros, journeys and exploring. Each step costs a turn, and anything new ends the walk.
-- Routes are found on the remembered map, so they give away nothing that the player has not seen.
local World = require "world"
local actors = require "actors"
local steps = require "private.steps"
local things = require "things"
local tiles = require "tiles"

local travel = {}

local LONGEST = 300 -- steps in one action

local route = core.route()

---Whether a walk must end here. With a foe on the hunt in view, every walk is one step long.
---@param world CrawlWorld
---@return boolean
local function interrupted(world)
  for _, id in ipairs(world.run.foes) do
    local foe = world.floor.actors[id]
    if foe and foe.hunts then
      return true
    end
  end
  return world.stop or world.hero.hp <= 0
end

---Walks wherever `next_cell` leads. Only the first step may be a blow.
---@param world CrawlWorld
---@param next_cell fun(taken: integer): integer?, integer?, boolean? The cell, and whether it is the goal.
---@return boolean finished Whether it ran out of cells, and was not cut short.
local function follow(world, next_cell)
  for taken = 0, LONGEST - 1 do
    local x, y, is_goal = next_cell(taken)
    if not x or not y then
      return true
    end
    local other = actors.at(world.floor, x, y)
    if other and other.peaceful and not is_goal then
      steps.squeeze_past(world, other)
    elseif other and not other.peaceful and taken > 0 then
      return false
    else
      steps.bump(world, x, y)
    end
    if interrupted(world) then
      return false
    end
  end
  return false
end

---@param floor CrawlFloor
---@param x integer
---@param y integer
---@return boolean
local function has_trap(floor, x, y)
  for _, thing in ipairs(things.at(floor, x, y)) do
    if thing.kind == "trap" then
      return true
    end
  end
  return false
end

---Walks a list of directions. It stops before a wall or a known trap, and meets a person or feature only with its
---first or last step.
---@param world CrawlWorld
---@param ways { x: integer, y: integer }[]
function travel.macro(world, ways)
  local floor, hero = world.floor, world.hero
  follow(world, function(taken)
    local way = ways[taken + 1]
    local x, y = hero.x + (way and way.x or 0), hero.y + (way and way.y or 0)
    if way and floor.map:is_solid(x, y) then
      return taken == 0 and world.game:refuse("The way is blocked.") or nil
    elseif way and (taken == 0 or floor.known:get(x, y) ~= tiles.SPOT) then
      return x, y, true
    elseif way and taken + 1 == #ways and not has_trap(floor, x, y) then
      return x, y, true
    end
  end)
end

---Walks to a known cell, or as near as one can stand.
---@param world CrawlWorld
---@param goal { x: integer, y: integer }
---@param enough (fun(): boolean)? Ends the walk early, as a success.
---@return boolean arrived
function travel.to(world, goal, enough)
  local known, hero = world.floor.known, world.hero
  local length = known:contains(goal.x, goal.y) and route:find(known, hero.x, hero.y, goal.x, goal.y)
  if not length then
    world.game:refuse("You know no way there.")
  end
  return follow(world, function(taken)
    local x, y = route:step(taken + 1)
    if x and not world.floor.map:is_solid(x, y) and not (enough and enough()) then
      return x, y, taken + 1 == length
    end
  end)
end

---Finds the way to the nearest thing worth picking up, or else to the nearest unknown cell.
---@param world CrawlWorld
---@param found Route Where to put it.
---@return boolean any
function travel.plan_exploring(world, found)
  local floor, hero = world.floor, world.hero
  local lying, best, least = floor.things, nil, math.maxinteger
  for i = 1, #lying do
    local thing = lying[i]
    if thing.count and thing.seen and not thing.left then
      -- The true length is compared, or two prizes could each look nearer from the way to the other.
      local length = World.distance(thing, hero) < least and found:find(floor.known, hero.x, hero.y, thing.x, thing.y)
      if length and length > 0 and length < least then
        best, least = thing, length
      end
    end
  end
  if best then
    return found:find(floor.known, hero.x, hero.y, best.x, best.y) ~= nil
  end
  return found:to_tile(floor.known, hero.x, hero.y, tiles.UNKNOWN) ~= nil
end

---Explores, picking things up, until something new appears or nothing is left. It never turns its back on a foe.
---@param world CrawlWorld
function travel.explore(world)
  local foe = steps.adjacent_foe(world)
  if foe and foe.hunts then
    return steps.bump(world, foe.x, foe.y)
  end
  local finished = follow(world, function()
    if travel.plan_exploring(world, route) then
      return route:step(1)
    end
  end)
  if finished then
    world.floor.explored = true
    world.game:log("You have seen all of this floor that you can reach.", "dim")
  end
end

return travel
