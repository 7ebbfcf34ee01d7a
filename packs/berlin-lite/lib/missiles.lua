-- What flies: the hero's throws and the monsters' shots.
local World = require "world"
local actors = require "actors"
local combat = require "combat"
local flames = require "flames"
local statuses = require "statuses"
local things = require "things"

local missiles = {}

local TOSS = { range = 6, radius = 0, damage = 2 } -- how a light flies, if its item has no `throw`

---Internal. How an item flies, or nil if it is not for throwing.
---@param item table
---@return table?
function missiles.flight(item)
  return item.throw or item.burns and TOSS or nil
end

---Where a missile comes down: on the first actor in its way, before a wall, or at the target.
---@param floor CrawlFloor
---@param from { x: integer, y: integer }
---@param to { x: integer, y: integer }
---@param range integer
---@return { x: integer, y: integer }? cell Nil if the target is out of sight or range.
function missiles.landing(floor, from, to, range)
  local path = core.within(to.x - from.x, to.y - from.y, range) and floor.map:aim(from.x, from.y, to.x, to.y)
  local last
  for _, cell in ipairs(path or {}) do
    if floor.occupied[floor.map:index(cell.x, cell.y)] then
      return cell
    elseif not floor.map:is_solid(cell.x, cell.y) then
      last = cell
    end
  end
  return last
end

---@param world CrawlWorld
---@param from { x: integer, y: integer }
---@param to { x: integer, y: integer }
---@param glyph string
---@param color string
local function show(world, from, to, glyph, color)
  from, to = { x = from.x, y = from.y }, { x = to.x, y = to.y }
  world.game:effect { type = "missile", from = from, to = to, glyph = glyph, color = color }
end

---Everyone whom a burst reaches, the hero too.
---@param world CrawlWorld
---@param centre { x: integer, y: integer }
---@param radius integer
---@param color string
---@return CrawlActor[]
function missiles.burst(world, centre, radius, color)
  local floor, caught = world.floor, {}
  for _, cell in ipairs(core.disc(centre.x, centre.y, radius)) do
    if not floor.map:is_solid(cell.x, cell.y) and floor.map:sees(centre.x, centre.y, cell.x, cell.y) then
      local id = floor.occupied[floor.map:index(cell.x, cell.y)]
      caught[#caught + 1] = id == 0 and world.hero or floor.actors[id] or nil
      if radius > 0 then
        world.game:effect { type = "flash", x = cell.x, y = cell.y, color = color }
      end
    end
  end
  return caught
end

---@param world CrawlWorld
---@param item table
---@param flight table
---@param target CrawlActor
local function catch(world, item, flight, target)
  local game, hero, name = world.game, world.hero, text(item.name)
  local slain = target ~= hero and actors.has_tag(world, target, flight.slays)
  local amount = slain and target.hp or dice.roll(flight.damage, World.rng(world))
  if amount > 0 then
    local cause = target == hero and game:fill(name) or "missile"
    combat.hurt(world, { source = hero, target = target, amount = amount, cause = cause }, function(dealt)
      local victim = target == hero and text("you") or actors.name(world, target)
      game:log(text("The {name} hits {victim} for {n}.", { name = name, victim = victim, n = dealt }))
    end)
  end
  statuses.inflict(world, target, flight.inflicts)
end

---Internal. The hero throws an item from the bag. The action is refused if the cell cannot be aimed at.
---@param world CrawlWorld
---@param item table
---@param target { x: integer, y: integer }
function missiles.throw(world, item, target)
  local game, floor, flight = world.game, world.floor, assert(missiles.flight(item))
  local cell = floor.map:contains(target.x, target.y) and missiles.landing(floor, world.hero, target, flight.range)
  if not cell then
    return game:refuse(text("You cannot throw it there: it flies {n} cells, in sight.", { n = flight.range }))
  end
  game.bag:remove(item.id, 1)
  game:log(text("You throw the {name}.", { name = text(item.name) }), "dim")
  show(world, world.hero, cell, item.glyph or "*", item.color)
  for _, actor in ipairs(missiles.burst(world, cell, flight.radius, item.color)) do
    catch(world, item, flight, actor)
  end
  if item.burns then
    flames.set_down(world, item, cell.x, cell.y)
  elseif flight.recovered then
    things.add(world, things.make(item, cell.x, cell.y)).seen = true
  end
  if flight.lands then
    flight.lands(game, world, cell.x, cell.y)
  end
end

---A monster shoots its `missile` at the hero, if nothing is in the way.
---@param world CrawlWorld
---@param monster CrawlActor
---@return boolean shot
function missiles.shoot(world, monster)
  local def, hero = world.game:def(monster.kind), world.hero
  local cell = missiles.landing(world.floor, monster, hero, def.missile.range)
  if not cell or World.distance(cell, hero) > 0 then
    return false
  end
  show(world, monster, hero, def.missile.glyph, def.color)
  monster.in_view = true
  combat.attack(world, monster, { damage = def.missile.damage, missile = text(def.missile.name) })
  return true
end

return missiles
