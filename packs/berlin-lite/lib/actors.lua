-- Making, moving, waking and removing the actors of a floor.
local World = require "world"

local actors = {}

---Whether a cell is open and nobody stands on it.
---@param floor CrawlFloor
---@param x integer
---@param y integer
---@return boolean
function actors.is_free(floor, x, y)
  return not floor.map:is_solid(x, y) and not floor.occupied[floor.map:index(x, y)]
end

---The monster or person on a cell; never the hero.
---@param floor CrawlFloor
---@param x integer
---@param y integer
---@return CrawlActor?
function actors.at(floor, x, y)
  return x >= 0 and x < floor.width and floor.actors[floor.occupied[y * floor.width + x]] or nil
end

local reach = core.field()

---The free cell fewest steps from a place, within `limit` steps.
---@param floor CrawlFloor
---@param place { x: integer, y: integer }
---@param limit integer
---@return integer? x
---@return integer y
function actors.free_near(floor, place, limit)
  reach:compute(floor.map, { x = place.x, y = place.y }, { limit = limit })
  local best, least = {}, limit + 1
  for _, cell in ipairs(core.disc(place.x, place.y, limit)) do
    local steps = floor.map:contains(cell.x, cell.y) and reach:at(cell.x, cell.y)
    if
      steps
      and steps < least
      and actors.is_free(floor, cell.x, cell.y)
      and not floor.map:is_opaque(cell.x, cell.y)
    then
      best, least = cell, steps
    end
  end
  return best.x, best.y
end

---Moves an actor to a free cell.
---@param world CrawlWorld
---@param actor CrawlActor
---@param x integer
---@param y integer
function actors.move(world, actor, x, y)
  local floor = world.floor
  local occupied, width = floor.occupied, floor.width
  occupied[actor.y * width + actor.x] = nil
  occupied[y * width + x] = actor.id
  actor.x, actor.y = x, y
end

---Gives an actor the body of a monster, as wounded as it was.
---@param world CrawlWorld
---@param actor CrawlActor
---@param kind string A monster's qualified id.
function actors.become(world, actor, kind)
  local def, crawl = World.def(world, kind), world.crawl
  local power = 100 + crawl.danger * math.max(0, math.abs(world.floor.depth) - crawl.danger_from)
  local max_hp = math.max(1, dice.roll(def.hp or 1, World.rng(world)) * power // 100)
  actor.hp = math.max(1, max_hp * actor.hp // actor.max_hp)
  actor.kind, actor.max_hp, actor.power, actor.speed = def.id, max_hp, power, def.speed
  actor.peaceful, actor.glow, actor.statuses = def.talk and true, def.glow and copy(def.glow), nil
  actors.lull(world, actor)
end

---Makes a monster on a free cell. It is asleep, and costs nothing, until it notices the hero.
---@param world CrawlWorld
---@param kind string A monster's qualified id.
---@param x integer
---@param y integer
---@return CrawlActor
function actors.spawn(world, kind, x, y)
  local floor = world.floor
  if not (floor.map:contains(x, y) and actors.is_free(floor, x, y)) then
    error(("cannot spawn at %d, %d, which is not free; actors.free_near finds a cell"):format(x, y), 0)
  end
  local id = table.remove(floor.vacant) or #floor.actors + 1
  local actor = { id = id, kind = kind, x = x, y = y, hp = 1, max_hp = 1, speed = 100 }
  actors.become(world, actor, kind)
  floor.actors[id], floor.occupied[floor.map:index(x, y)] = actor, id
  world.game:emit("spawn", { actor = actor })
  return actor
end

---Takes a monster off the map, with no death and no reward.
---@param world CrawlWorld
---@param actor CrawlActor
function actors.remove(world, actor)
  local floor = world.floor
  actors.lull(world, actor)
  floor.actors[actor.id], floor.occupied[floor.map:index(actor.x, actor.y)] = false, nil
  table.insert(floor.vacant, actor.id)
  if floor.vendor == actor.id then
    floor.vendor = nil
  end
end

---Internal. Calls one of the hooks, such as "on_hit", of each of a monster's behaviors.
---@param world CrawlWorld
---@param monster CrawlActor
---@param hook string
---@param hit table?
function actors.react(world, monster, hook, hit)
  local game = world.game
  for _, id in ipairs(game:def(monster.kind).behaviors) do
    local react = game:def(id)[hook]
    if react then
      react(game, world, monster, hit)
    end
  end
end

---Sets a monster hunting the hero, or keeps it so.
---@param world CrawlWorld
---@param monster CrawlActor
function actors.wake(world, monster)
  if monster.peaceful then
    return
  end
  local asleep = not monster.hunts
  monster.hunts = world.run.turn + world.crawl.patience
  if asleep then
    world.floor.turns:add(monster.id, monster.speed)
    actors.react(world, monster, "on_wake")
  end
end

---Wakes the monsters near a place. It looks at the cells around, so it costs the same however many monsters there are.
---@param world CrawlWorld
---@param place { x: integer, y: integer }
---@param radius integer
---@param kind string? Only monsters with this qualified id.
function actors.wake_near(world, place, radius, kind)
  kind = kind and World.def(world, kind).id
  for y = place.y - radius, place.y + radius do
    for x = place.x - radius, place.x + radius do
      local other = actors.at(world.floor, x, y)
      if other and not other.hunts and not other.peaceful and other.kind == (kind or other.kind) then
        -- No `on_wake` here, or one cry would be passed on across the whole floor.
        other.hunts = world.run.turn + world.crawl.patience
        world.floor.turns:add(other.id, other.speed)
      end
    end
  end
end

---Makes a monster give up the hunt. Its statuses end, since it has no more turns to count them by.
---@param world CrawlWorld
---@param monster CrawlActor
function actors.lull(world, monster)
  monster.hunts, monster.statuses = nil, nil
  world.floor.turns:remove(monster.id)
end

---"the rat", "Odile", or "something" if the hero cannot see it.
---@param world CrawlWorld
---@param monster CrawlActor
---@return Text
function actors.name(world, monster)
  if not monster.in_view and World.distance(monster, world.hero) > 1 then
    return text("something")
  end
  local def = world.game:def(monster.kind)
  return def.proper and text(def.name) or text("the {name}", { name = text(def.name) })
end

---Tells what a monster does, if the hero can see it. The template calls it `{foe}`.
---@param world CrawlWorld
---@param monster CrawlActor
---@param template string
---@param color string?
function actors.tell(world, monster, template, color)
  if monster.in_view or World.distance(monster, world.hero) == 1 then
    World.alert(world, text(template, { foe = actors.name(world, monster) }), color)
  end
end

---Whether a monster has this among its `tags`.
---@param world CrawlWorld
---@param monster CrawlActor
---@param tag string?
---@return boolean
function actors.has_tag(world, monster, tag)
  for _, own in ipairs(tag and world.game:def(monster.kind).tags or {}) do
    if own == tag then
      return true
    end
  end
  return false
end

return actors
