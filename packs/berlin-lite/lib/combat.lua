-- Blows, wounds and deaths, for the hero and monsters alike.
local World = require "world"
local actors = require "actors"
local hints = require "private.hints"
local quest = require "quest"
local statuses = require "statuses"
local things = require "things"

local combat = {}

---The most that the hero's blow can do.
---@param world CrawlWorld
---@return integer
function combat.might(world)
  local hero = world.hero
  local base = hero.weapon and world.game:def(hero.weapon).weapon.damage or world.crawl.hero.fists
  return math.max(1, base + hero.might + statuses.total(world, hero, "might"))
end

---The most that an actor's armour can stop.
---@param world CrawlWorld
---@param actor CrawlActor
---@return integer
function combat.armor(world, actor)
  local hero, armor = world.hero, statuses.total(world, actor, "armor")
  if actor ~= hero then
    armor = armor + world.game:def(actor.kind).armor
  elseif hero.armor then
    armor = armor + world.game:def(hero.armor).wear.armor
  end
  return math.max(0, armor)
end

---Gives hp, up to `max_hp`. The `heal` event may change the amount.
---@param world CrawlWorld
---@param target CrawlActor
---@param amount integer
---@return integer gained
function combat.heal(world, target, amount)
  local healing = world.game:emit("heal", { target = target, amount = amount })
  local gained = math.max(0, math.min(healing.amount // 1 | 0, target.max_hp - target.hp))
  target.hp = target.hp + gained
  return gained
end

---Gives the hero experience, and any levels that it earns.
---@param world CrawlWorld
---@param xp integer
function combat.gain_xp(world, xp)
  local hero, growth = world.hero, world.crawl.hero
  hero.xp = hero.xp + xp
  while hero.xp >= hero.level * growth.level_xp do
    hero.xp, hero.level = hero.xp - hero.level * growth.level_xp, hero.level + 1
    hero.max_hp, hero.might = hero.max_hp + growth.level_hp, hero.might + growth.level_might
    combat.heal(world, hero, hero.max_hp // 4)
    World.alert(world, text("You reach level {level}!", { level = hero.level }), "good")
    world.game:emit("level", { level = hero.level })
  end
end

---@param world CrawlWorld
---@param monster CrawlActor
---@param source CrawlActor?
local function kill(world, monster, source)
  local game, def = world.game, world.game:def(monster.kind)
  actors.tell(world, monster, "{Foe} dies.", "good")
  actors.remove(world, monster)
  world.run.kills = world.run.kills + 1
  if not monster.minion then
    local coins = (monster.coins or 0) + dice.roll(def.coins, World.rng(world))
    if coins > 0 then
      things.add(world, { kind = "coins", x = monster.x, y = monster.y, count = coins })
    end
    if def.drops then
      things.add(world, things.make(game:def(def.drops), monster.x, monster.y))
    end
    if def.xp > 0 and world.hero.hp > 0 then
      combat.heal(world, world.hero, world.crawl.hero.kill_heals)
      combat.gain_xp(world, def.xp)
    end
  end
  game:emit("death", { target = monster, source = source })
  actors.react(world, monster, "on_death")
  quest.cue(world, "kill", monster.kind)
  quest.achieve(world, "boss", monster.kind)
end

---@class CrawlHit
---@field target CrawlActor
---@field amount integer
---@field cause string What to blame: "melee", "missile", or the name of a trap or status.
---@field source CrawlActor?

---Every loss of hp goes through here. The `damage` event and the target's behaviors may change the amount.
---@param world CrawlWorld
---@param hit CrawlHit
---@param report fun(amount: integer)? Tells of the hit once its amount is settled, before anyone dies of it.
function combat.hurt(world, hit, report)
  local game, target, hero = world.game, hit.target, world.hero
  if not (target and hit.amount and hit.cause) then
    error('combat.hurt takes a hit, as in { target = monster, amount = 3, cause = "fire" }', 0)
  end
  if target.peaceful or target.hp <= 0 then
    return
  end
  game:emit("damage", hit)
  if target ~= hero then
    actors.wake(world, target)
    actors.react(world, target, "on_hurt", hit)
  end
  hit.amount = math.max(0, hit.amount // 1 | 0)
  target.hp = math.max(0, target.hp - hit.amount)
  if report then
    report(hit.amount)
  end
  if hit.amount > 0 and (target == hero or target.in_view) then
    game:effect { type = "flash", x = target.x, y = target.y, color = target == hero and "bad" or "warn" }
  end
  if target ~= hero then
    return target.hp == 0 and kill(world, target, hit.source) or nil
  end
  world.stop = true
  if hero.hp == 0 then
    local killer = hit.source ~= hero and hit.source
    world.run.cause = killer and game:fill(text(game:def(killer.kind).name)) or hit.cause
    game:log("You die.", "bad")
    game:emit("death", { target = hero, source = hit.source })
  elseif hero.hp * 3 < hero.max_hp then
    hints.give(world, "hurt")
  end
end

---What is left of a blow after the target's armour.
---@param world CrawlWorld
---@param target CrawlActor
---@param amount integer
---@return integer
function combat.soak(world, target, amount)
  local armor = combat.armor(world, target)
  return armor > 0 and math.max(0, amount - World.rng(world):between(0, armor)) or amount
end

---The hero strikes: from 0 to the weapon's most.
---@param world CrawlWorld
---@param foe CrawlActor
function combat.strike(world, foe)
  local game, hero = world.game, world.hero
  local weapon = hero.weapon and game:def(hero.weapon).weapon or { ambush = 2 }
  local unaware = not foe.hunts or statuses.helpless(world, foe)
  local amount = World.rng(world):between(0, combat.might(world)) * (unaware and weapon.ambush or 1)
  amount = combat.soak(world, foe, actors.has_tag(world, foe, weapon.bane) and amount * 2 or amount)
  local hit = { source = hero, target = foe, amount = amount, cause = "melee" }
  combat.hurt(world, hit, function(dealt)
    local template = unaware and "You ambush {foe} for {n}." or "You hit {foe} for {n}."
    game:log(text(dealt > 0 and template or "You miss {foe}.", { foe = actors.name(world, foe), n = dealt }))
  end)
  if hit.amount > 0 then
    statuses.inflict(world, foe, weapon.inflicts)
  end
end

---A monster attacks the hero, which shows where it is even in the dark.
---@param world CrawlWorld
---@param monster CrawlActor
---@param attack { damage: any, times: integer?, missile: Text? }? Its plain blow unless given.
function combat.attack(world, monster, attack)
  local game, hero, def = world.game, world.hero, world.game:def(monster.kind)
  local missile = attack and attack.missile
  local roll = dice.roll(attack and attack.damage or def.damage, World.rng(world))
  roll = (roll + statuses.total(world, monster, "might")) * (attack and attack.times or 1)
  local amount = combat.soak(world, hero, roll * monster.power // 100)
  local hit = { source = monster, target = hero, amount = amount, cause = missile and "missile" or "melee" }
  monster.exposed = world.run.turn + 2
  actors.wake(world, monster)
  combat.hurt(world, hit, function(dealt)
    local template = missile and "{Foe} hits you with {missile} for {n}." or "{Foe} hits you for {n}."
    local values = { foe = actors.name(world, monster), missile = missile, n = dealt }
    game:log(text(dealt > 0 and template or "{Foe} misses you.", values), dealt > 0 and "bad" or "dim")
  end)
  if hero.hp > 0 then
    statuses.inflict(world, hero, hit.amount > 0 and def.inflicts or nil)
    actors.react(world, monster, "on_hit", hit)
  end
end

return combat
