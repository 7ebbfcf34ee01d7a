-- The hero's figures, and items in words.
local clock = require "clock"
local combat = require "combat"

local sheet = {}

-- The hour and the torch are told coarsely, or a screen reader would say both at every step.
local HOURS = {
  day = { "morning", "noon", "afternoon", "evening", color = "gold" },
  dusk = { "dusk", color = "warn" },
  night = { "nightfall", "midnight", "small hours", color = "magic" },
  dawn = { "dawn", color = "warn" },
}
local FUEL_STEP = 20

---The figures beside the map.
---@param world CrawlWorld
---@return table block
function sheet.vitals(world)
  local game, hero, torch = world.game, world.hero, world.hero.torch
  local phase, gone, length = clock.read(world.crawl, world.run.turn)
  local hours = HOURS[phase]
  local rows = {
    side = true,
    { label = "Health", value = hero.hp, max = hero.max_hp },
    { label = "Level", value = hero.level },
    { label = "Gold", value = game.bag.gold, color = "gold" },
    world.crawl.clock ~= nil and { label = "Hour", value = hours[1 + gone * #hours // length], color = hours.color },
    torch ~= nil and {
      label = text("{Name}", { name = text(game:def(torch.item).name) }),
      value = torch.lit and (torch.fuel + FUEL_STEP - 1) // FUEL_STEP * FUEL_STEP or "unlit",
      color = torch.lit and "warn" or "dim",
    },
  }
  for _, held in ipairs(hero.statuses or {}) do
    local status = game:def(held.id)
    rows[#rows + 1] = { label = text("{Name}", { name = text(status.name) }), value = held.turns, color = status.color }
  end
  return block.stats(rows)
end

---What the hero fights with.
---@param world CrawlWorld
---@return table block
function sheet.gear(world)
  local game, hero = world.game, world.hero
  return block.stats {
    side = true,
    { label = "Health", value = hero.hp, max = hero.max_hp },
    { label = "Next level", value = hero.xp, max = hero.level * world.crawl.hero.level_xp, color = "magic" },
    {
      label = "Damage",
      value = text("0-{n}", { n = combat.might(world) }),
      detail = hero.weapon and text(game:def(hero.weapon).name),
    },
    {
      label = "Armour",
      value = combat.armor(world, hero),
      detail = hero.armor and text(game:def(hero.armor).name),
    },
    { label = "Gold", value = game.bag.gold, color = "gold" },
  }
end

---An item's description, with its figures if it is a weapon or armour.
---@param item table
---@return Text
function sheet.describe(item)
  local values = { name = text(item.name), about = text(item.description or "") }
  if item.weapon or item.wear then
    values.n = item.weapon and item.weapon.damage or item.wear.armor
    return text(item.weapon and "{Name}: damage 0-{n}. {about}" or "{Name}: armour {n}. {about}", values)
  end
  return text("{Name}. {about}", values)
end

---"3 north, 2 east".
---@param from { x: integer, y: integer }
---@param to { x: integer, y: integer }
---@return Text
function sheet.bearing(from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  local across = dx ~= 0 and text(dx < 0 and "{n} west" or "{n} east", { n = math.abs(dx) })
  local along = dy ~= 0 and text(dy < 0 and "{n} north" or "{n} south", { n = math.abs(dy) })
  return across and along and text("{along}, {across}", { along = along, across = across })
    or across
    or along
    or text("here")
end

return sheet
