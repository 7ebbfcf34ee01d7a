-- A monster's turn, and the moves that behaviors are made of.
-- All monsters share one distance field a turn, so the cost of a turn does not grow with their number.
local World = require "world"
local actors = require "actors"
local combat = require "combat"
local senses = require "senses"
local tiles = require "tiles"

local monsters = {}

local DOOR, move = tiles.DOOR, actors.move
local scent, escape = core.field(), core.field()

---The `act` of each behavior, by kind of monster. It is made from definitions alone, which never change.
---@type table<string, function[]>
local breeds = {}

---@param game Game
---@param kind string A monster's qualified id.
---@return function[]
local function learn_breed(game, kind)
  local def, acts = game:def(kind), {}
  for _, id in ipairs(def.behaviors) do
    acts[#acts + 1] = game:def(id).act
  end
  breeds[kind] = acts
  return acts
end

---The monster's next cell on the way to the hero, or nil if it is blocked or has no trail to follow.
---@param world CrawlWorld
---@param monster CrawlActor
---@return integer? x
---@return integer? y
function monsters.toward(world, monster)
  if not world.scented then
    scent:compute(world.floor.map, world.hero, { limit = world.crawl.scent })
    world.scented = true
  end
  return scent:step(monster.x, monster.y, world.floor.occupied)
end

---Steps onto a free cell. A door there opens to a monster with hands, and stops any other.
---@param world CrawlWorld
---@param monster CrawlActor
---@param x integer?
---@param y integer?
---@return boolean moved
function monsters.step(world, monster, x, y)
  if not (x and y) then
    return false
  elseif world.floor.map:get(x, y) == DOOR then
    if not world.game:def(monster.kind).hands then
      return false
    end
    world.floor.map:set(x, y, tiles.OPEN_DOOR)
  end
  move(world, monster, x, y)
  return true
end

---Takes a step away from the hero.
---@param world CrawlWorld
---@param monster CrawlActor
---@return boolean moved False if it is cornered.
function monsters.flee(world, monster)
  if not world.scared then
    escape:compute(world.floor.map, world.hero, { limit = world.crawl.scent, flee = true })
    world.scared = true
  end
  return monsters.step(world, monster, escape:step(monster.x, monster.y, world.floor.occupied))
end

---Takes a step at random.
---@param world CrawlWorld
---@param monster CrawlActor
---@return boolean moved
function monsters.wander(world, monster)
  local way = World.DIRECTIONS[World.rng(world):between(1, 4)]
  local x, y = monster.x + way.x, monster.y + way.y
  return actors.is_free(world.floor, x, y) and monsters.step(world, monster, x, y)
end

---Whether the monster can make the hero out from where it stands, as light and stealth allow.
---@param world CrawlWorld
---@param monster CrawlActor
---@return boolean
function monsters.sees_hero(world, monster)
  local hero = world.hero
  return World.distance(monster, hero) <= 2 * senses.RANGE
    and world.floor.map:sees(monster.x, monster.y, hero.x, hero.y, senses.exposure(world))
end

---Makes a monster that is worth no experience, near another and awake.
---@param world CrawlWorld
---@param kind string A monster's qualified id.
---@param master CrawlActor
---@return CrawlActor? minion Nil if there is no room.
function monsters.call_up(world, kind, master)
  local x, y = actors.free_near(world.floor, master, 2)
  if x then
    local minion = actors.spawn(world, kind, x, y)
    minion.minion = true
    actors.wake(world, minion)
    return minion
  end
end

---Internal. Offers the turn to each behavior. If none takes it, the monster strikes the hero or gives chase.
---@param world CrawlWorld
---@param monster CrawlActor
function monsters.act(world, monster)
  if world.run.turn > monster.hunts then
    return actors.lull(world, monster)
  end
  local acts = breeds[monster.kind] or learn_breed(world.game, monster.kind)
  for i = 1, #acts do
    if acts[i](world.game, world, monster) then
      return
    end
  end
  local hero = world.hero
  local dx, dy = monster.x - hero.x, monster.y - hero.y
  if dx * dx + dy * dy == 1 then
    combat.attack(world, monster)
  else
    monsters.step(world, monster, monsters.toward(world, monster))
  end
end

return monsters
