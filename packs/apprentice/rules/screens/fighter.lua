-- Orders for one fighter: whom to attack, and the wounds and cures that no swing accounts for.

local melee = require "melee"
local menu = require "private.menu"

---@param game Game
---@param self table
---@return Combatant fighter
---@return Combatant[] fighters
local function fighter_of(game, self)
  local fighters = game.state[self.fight].fighters
  return fighters[self.who], fighters
end

---An entry that changes the fighter and goes back to the fight.
---@param id string
---@param key string?
---@param label Shown
---@param change fun(fighter: Combatant, value: any)
---@return Entry
local function order(id, key, label, change)
  local function run(game, self, value)
    change(fighter_of(game, self), value)
    game:close()
  end
  return { id = id, label = label, keys = { key }, run = run }
end

---@param entry Entry
---@return Entry
local function with_points(entry)
  entry.takes, entry.min, entry.max, entry.samples = "number", 1, 9999, { 3 }
  return entry
end

---@param entries Entries
---@param fighter Combatant
---@param fighters Combatant[]
local function add_targets(entries, fighter, fighters)
  for nth, place in ipairs(melee.standing(fighters, 3 - fighter.side)) do
    local entry = order("target:" .. place, menu.number(nth)[1], fighters[place].name, function(aimed)
      aimed.target = place
    end)
    entry.row = { value = text("{chance}% to hit", { chance = melee.chance(fighter, fighters[place]) }) }
    entry.section = nth == 1 and text("Set on another foe") or nil
    entries[#entries + 1] = entry
  end
end

screen "orders"(menu.screen {
  entries = function(game, self)
    local fighter, fighters = fighter_of(game, self)
    local target = fighter.hp > 0 and fighters[fighter.target]
    local entries = {
      target and {
        id = "swing",
        label = text("Swing at {name}", { name = target.name }),
        keys = { "s" },
        run = function(acting)
          acting:go("swing", { fight = self.fight, from = self.who, at = fighter.target })
        end,
      } or false,
      with_points(order("wound", "w", text("Wound"), function(hurt, points)
        hurt.hp = hurt.hp - points
      end)),
      with_points(order("heal", "h", text("Heal"), function(cured, points)
        cured.hp = math.max(cured.hp, math.min(cured.max_hp, cured.hp + points))
      end)),
      order("side", "c", text("Change sides"), function(turncoat)
        turncoat.side = 3 - turncoat.side
      end),
      menu.link("sheet", "v", text("View the sheet"), "sheet", { roster = fighter.roster, name = fighter.name }),
    }
    add_targets(entries, fighter, fighters)
    return entries
  end,

  view = function(game, self)
    local fighter = fighter_of(game, self)
    return {
      title = fighter.name,
      block.stats {
        { label = text("Hp"), value = fighter.hp, max = math.max(fighter.hp, fighter.max_hp) },
        { label = text("AC"), value = fighter.armor_class },
        { label = fighter.weapon, value = fighter.damage },
      },
    }
  end,
})
