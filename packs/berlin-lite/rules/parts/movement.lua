-- How monsters get about. `act` returns true once it has used the turn; otherwise the next behavior is asked.
local World = require "world"
local actors = require "actors"
local combat = require "combat"
local monsters = require "monsters"
local tiles = require "tiles"

behavior "erratic" {
  description = "It flits about, and does not always come at you.",
  act = function(_, world, monster)
    return World.rng(world):chance(2, 5) and monsters.wander(world, monster)
  end,
}

behavior "rooted" {
  description = "It cannot move.",
  act = function(_, world, monster)
    return World.distance(monster, world.hero) > 1
  end,
}

behavior "pack_hunter" {
  description = "It hunts with its kin. Meet them in a doorway.",
  on_wake = function(_, world, monster)
    actors.wake_near(world, monster, 5, monster.kind)
  end,
}

behavior "coward" {
  description = "It runs when it is badly hurt.",
  act = function(_, world, monster)
    return monster.hp * 2 < monster.max_hp and monsters.flee(world, monster)
  end,
}

behavior "crier" {
  description = "If it notices you, it rouses everything near.",
  on_wake = function(_, world, monster)
    actors.tell(world, monster, "{Foe} raises the alarm!", "warn")
    actors.wake_near(world, monster, 10)
  end,
}

behavior "door_breaker" {
  description = "No door stops it.",
  act = function(_, world, monster)
    local x, y = monsters.toward(world, monster)
    if x and y and world.floor.map:get(x, y) == tiles.DOOR then
      world.floor.map:set(x, y, tiles.FLOOR)
      World.alert(world, "A door bursts into splinters!", "warn")
      return true
    end
  end,
}

---The cells between a monster and the hero, if they are in line with nothing between.
---@param world CrawlWorld
---@param monster CrawlActor
---@return { x: integer, y: integer }[]?
local function runway(world, monster)
  local hero, distance = world.hero, World.distance(monster, world.hero)
  if distance < 3 or distance > 6 or (monster.x ~= hero.x and monster.y ~= hero.y) then
    return nil
  end
  local line = core.line(monster.x, monster.y, hero.x, hero.y)
  for i = 2, #line - 1 do
    if not actors.is_free(world.floor, line[i].x, line[i].y) or world.floor.map:is_opaque(line[i].x, line[i].y) then
      return nil
    end
  end
  return line
end

-- `game:own(monster)` is where a behavior keeps state of its own.
behavior "charger" {
  description = "It charges along a row or a column. Step aside when it paws the ground.",
  act = function(game, world, monster)
    local own, line = game:own(monster), runway(world, monster)
    local ready = own.pawing
    own.pawing = line and not ready or nil
    if line and ready then
      actors.move(world, monster, line[#line - 1].x, line[#line - 1].y)
      actors.tell(world, monster, "{Foe} charges!", "warn")
      combat.attack(world, monster, { times = 2 })
    elseif line then
      actors.tell(world, monster, "{Foe} paws the ground.", "warn")
    end
    return line ~= nil
  end,
}
