-- The hero's use of the shared bag.
local World = require "world"
local combat = require "combat"
local flames = require "flames"
local hints = require "private.hints"
local quest = require "quest"
local statuses = require "statuses"
local things = require "things"

local inventory = {}

---How many kinds of item take room in the bag.
---@param game Game
---@return integer
function inventory.kinds(game)
  local kinds = 0
  for _, held in ipairs(game.bag:items()) do
    kinds = kinds + (game:def(held.id).quest and 0 or 1)
  end
  return kinds
end

---Whether the bag can take one more of an item.
---@param world CrawlWorld
---@param id string An item's qualified id.
---@return boolean
function inventory.has_room(world, id)
  local game = world.game
  return World.def(world, id).quest or game.bag:count(id) > 0 or inventory.kinds(game) < world.crawl.hero.room
end

---Call this when the bag may have changed: the hero shines with the widest `glow` in it, and may hold the prize.
---@param world CrawlWorld
function inventory.refresh(world)
  local best = world.crawl.hero.glow
  for _, held in ipairs(world.game.bag:items()) do
    local glow = world.game:def(held.id).glow
    quest.achieve(world, "prize", held.id)
    best = glow and (not best or glow.radius > best.radius) and glow or best
  end
  world.hero.glow, world.sensed = best and copy(best), false
end

---Internal. Picks up coins, or an item if there is room.
---@param world CrawlWorld
---@param thing CrawlThing
function inventory.pick_up(world, thing)
  local game, name = world.game, things.name(world.game, thing)
  if thing.kind == "coins" then
    game.bag.gold = game.bag.gold + thing.count
    game:log(text("You pick up {coins}.", { coins = name }), "gold")
  elseif inventory.has_room(world, thing.id) then
    game.bag:add(thing.id, thing.count)
    game:log(text("You take: {thing}.", { thing = name }), "good")
    hints.give(world, "item")
    inventory.refresh(world)
    quest.cue(world, "find", thing.id)
  else
    thing.left = true
    return World.alert(world, text("Your bag has no room for: {thing}.", { thing = name }), "warn")
  end
  things.remove(world, thing)
end

---Sets one of an item from the bag on the floor.
---@param world CrawlWorld
---@param item table
function inventory.drop(world, item)
  local game, hero = world.game, world.hero
  local thing = things.add(world, things.make(item, hero.x, hero.y, game.bag:count(item.id)))
  thing.seen, thing.left = true, true
  game.bag:remove(item.id, thing.count)
  game:log(text("You drop: {thing}.", { thing = things.name(game, thing) }))
  inventory.refresh(world)
end

---Internal. What using an item is called, or nil if it has no use.
---@param item table
---@return string?
function inventory.verb(item)
  return item.weapon and "Wield"
    or item.wear and "Wear"
    or item.burns and "Set down"
    or (item.heals or item.grants or item.use) and "Use"
    or nil
end

---Internal. Why the hero cannot use an item now, or nil if they can.
---@param world CrawlWorld
---@param item table
---@return string?
function inventory.refusal(world, item)
  local hero = world.hero
  if world.game.bag:count(item.id) == 0 then
    return "You have none."
  elseif not inventory.verb(item) then
    return item.throw and "It is for throwing." or "It has no use here."
  elseif item.heals and not (item.grants or item.use or hero.statuses) and hero.hp == hero.max_hp then
    return "You are not hurt."
  end
end

---@param world CrawlWorld
---@param slot "weapon"|"armor"
---@param item table
local function equip(world, slot, item)
  local game, hero = world.game, world.hero
  local old = hero[slot]
  hero[slot] = item.id
  game:log(text(slot == "weapon" and "You wield the {name}." or "You put on the {name}.", { name = text(item.name) }))
  if old then
    game.bag:add(old, 1)
    if inventory.kinds(game) > world.crawl.hero.room then
      inventory.drop(world, game:def(old))
    end
  end
end

---@param status table
---@return boolean
local function is_harmful(status)
  return status.harmful
end

---Uses one of an item from the bag. The caller passes the turn.
---@param world CrawlWorld
---@param item table
function inventory.use(world, item)
  local game, hero = world.game, world.hero
  game.bag:remove(item.id, 1)
  if item.weapon or item.wear then
    equip(world, item.weapon and "weapon" or "armor", item)
  elseif item.burns then
    flames.set_down(world, item, hero.x, hero.y)
    game:log(text("You set down a burning {name}.", { name = text(item.name) }))
  end
  if item.heals then
    game:log(text("You regain {n} health.", { n = combat.heal(world, hero, item.heals) }), "good")
    statuses.clear(world, hero, is_harmful)
  end
  if item.grants then
    statuses.give(world, hero, item.grants)
  end
  if item.use then
    item.use(game, world)
  end
  inventory.refresh(world)
end

return inventory
