-- One step of the hero, and whatever it runs into.
local World = require "world"
local actors = require "actors"
local combat = require "combat"
local flames = require "flames"
local inventory = require "inventory"
local quest = require "quest"
local senses = require "senses"
local statuses = require "statuses"
local things = require "things"
local tiles = require "tiles"
local turns = require "turns"

local steps = {}

---What happens on stepping onto each kind of thing.
---@type table<string, fun(world: CrawlWorld, thing: CrawlThing)>
local TOUCH = { coins = inventory.pick_up }

function TOUCH.item(world, thing)
  if not thing.left then
    inventory.pick_up(world, thing)
  end
end

function TOUCH.trap(world, thing)
  local game, hero, trap = world.game, world.hero, world.game:def(thing.id)
  senses.expose_trap(world, thing)
  World.alert(world, text(trap.message), "bad")
  local amount = dice.roll(trap.damage, World.rng(world))
  if amount > 0 then
    combat.hurt(world, { target = hero, amount = amount, cause = game:fill(text(trap.name)) })
  end
  statuses.inflict(world, hero, trap.inflicts)
  -- A trap springs once, so one in a corridor cannot wall the way off.
  things.remove(world, thing)
  world.floor.map:set(thing.x, thing.y, tiles.FLOOR)
  if trap.run and hero.hp > 0 then
    trap.run(game, world)
  end
end

function TOUCH.feature(world, thing)
  local game, aim, feature = world.game, world.crawl.quest, world.game:def(thing.id)
  local is_altar = aim and aim.altar == feature.id
  local spent = not is_altar
  if is_altar and game.bag:remove(aim.prize, 1) then
    inventory.refresh(world)
    quest.achieve(world, "altar", feature.id)
    spent = true
  elseif feature.open then
    quest.open(world, feature.open)
  end
  if spent and feature.becomes then
    things.remove(world, thing)
    things.add(world, things.make(game:def(feature.becomes), thing.x, thing.y)).seen = true
  end
end

---Walks onto a free cell beside the hero, and passes the turn.
---@param world CrawlWorld
---@param x integer
---@param y integer
function steps.walk(world, x, y)
  actors.move(world, world.hero, x, y)
  local tile = world.floor.map:get(x, y)
  if tile == tiles.DOOR then
    world.floor.map:set(x, y, tiles.OPEN_DOOR)
  elseif tile == tiles.WATER then
    flames.snuff_held(world)
  end
  local here = things.at(world.floor, x, y)
  for i = 1, #here do
    local touch = TOUCH[here[i].kind]
    if touch and world.hero.hp > 0 then
      touch(world, here[i])
    end
  end
  turns.pass(world)
end

---Goes onto a cell beside the hero, strikes the foe on it, or talks to the person.
---@param world CrawlWorld
---@param x integer
---@param y integer
function steps.bump(world, x, y)
  local other = actors.at(world.floor, x, y)
  if not other then
    steps.walk(world, x, y)
  elseif other.peaceful then
    quest.open(world, world.game:def(other.kind).talk)
  else
    combat.strike(world, other)
    turns.pass(world)
    world.stop = true
  end
end

---Changes places with a person who stands in the only way.
---@param world CrawlWorld
---@param person CrawlActor
function steps.squeeze_past(world, person)
  local floor, hero, x, y = world.floor, world.hero, person.x, person.y
  local from_x, from_y = hero.x, hero.y
  actors.move(world, hero, x, y)
  person.x, person.y = from_x, from_y
  floor.occupied[floor.map:index(from_x, from_y)] = person.id
  turns.pass(world)
end

---The weakest foe beside the hero.
---@param world CrawlWorld
---@return CrawlActor?
function steps.adjacent_foe(world)
  local weakest
  local foes = world.run.foes
  for i = 1, #foes do
    local foe = world.floor.actors[foes[i]]
    if foe and World.distance(foe, world.hero) == 1 and (not weakest or foe.hp < weakest.hp) then
      weakest = foe
    end
  end
  return weakest
end

---An open door beside the hero with nothing in it.
---@param world CrawlWorld
---@return integer? x
---@return integer? y
function steps.open_door(world)
  local floor, hero = world.floor, world.hero
  if floor.map:count(tiles.OPEN_DOOR, hero.x - 1, hero.y - 1, 3, 3) > 0 then
    for _, way in ipairs(World.DIRECTIONS) do
      local x, y = hero.x + way.x, hero.y + way.y
      if floor.map:get(x, y) == tiles.OPEN_DOOR and actors.is_free(floor, x, y) and not things.at(floor, x, y)[1] then
        return x, y
      end
    end
  end
end

---What the hero could pick up from underfoot: something left there, or a burning light.
---@param world CrawlWorld
---@return CrawlThing?
function steps.underfoot(world)
  local here = things.at(world.floor, world.hero.x, world.hero.y)
  for i = 1, #here do
    if here[i].count or here[i].out then
      return here[i]
    end
  end
end

return steps
