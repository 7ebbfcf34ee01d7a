-- Monsters for whom light matters.
local World = require "world"
local actors = require "actors"
local combat = require "combat"
local flames = require "flames"
local monsters = require "monsters"
local senses = require "senses"

---Light is only worked out around the hero, so all else counts as dark.
---@param world CrawlWorld
---@param x integer
---@param y integer
---@return boolean
local function is_bright(world, x, y)
  local near = core.within(x - world.hero.x, y - world.hero.y, senses.RANGE)
  return near and senses.brightness(world, x, y) >= senses.BRIGHT
end

behavior "light_shy" {
  description = "It will not come into bright light.",
  act = function(_, world, monster)
    if is_bright(world, monster.x, monster.y) then
      return monsters.flee(world, monster)
    end
    local x, y = monsters.toward(world, monster)
    return x and y and is_bright(world, x, y)
  end,
}

behavior "snuffer" {
  description = "It puts out open flames, but not a lantern.",
  act = function(_, world, monster)
    if World.distance(monster, world.hero) <= senses.RANGE and flames.snuff_near(world, monster, 1) then
      actors.tell(world, monster, "{Foe} smothers a flame.", "warn")
      return true
    end
  end,
  on_hit = function(_, world)
    flames.snuff_held(world)
  end,
}

behavior "dark_mender" {
  description = "Its wounds close, except in bright light.",
  act = function(_, world, monster)
    if monster.hp < monster.max_hp and not is_bright(world, monster.x, monster.y) then
      combat.heal(world, monster, 1 + monster.max_hp // 16)
    end
  end,
}

behavior "dark_armored" {
  description = "Out of bright light, blows barely touch it.",
  on_hurt = function(_, world, monster, hit)
    if not is_bright(world, monster.x, monster.y) then
      hit.amount = hit.amount // 3
      actors.tell(world, monster, "The dark shields {foe}.", "magic")
    end
  end,
}

behavior "creeper" {
  description = "It moves only while you cannot see it.",
  act = function(_, world, monster)
    return World.distance(monster, world.hero) > 1 and senses.look(world):has(monster.x, monster.y)
  end,
}
