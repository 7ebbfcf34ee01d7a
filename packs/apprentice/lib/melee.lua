-- The rules of a fight. They know nothing of screens or rosters, so the odds are simulated by this very code.

local to_hit = require "to_hit"

---A character as a fight needs it.
---@class Combatant
---@field name string
---@field roster string
---@field title string Its subclass, or else its class.
---@field level Level
---@field side integer 1 or 2.
---@field hp integer As the fight has it.
---@field stored_hp integer As the roster has it.
---@field max_hp integer
---@field table_name string
---@field base integer The roll that it needs against armour class 10.
---@field repeats integer
---@field armor_class integer
---@field to_hit integer
---@field defender_adjustment integer
---@field damage_adjustment integer
---@field weapon string
---@field damage string
---@field target integer? The place in the fight of the foe that it is set on.

---@class Swing
---@field attacker integer
---@field defender integer
---@field roll integer The d20.
---@field rolled integer? On a hit, the weapon's dice.
---@field damage integer? On a hit, the hp lost.
---@field left integer The defender's hp afterwards.

local melee = {}

-- Two sides that cannot hit each other would fight for ever.
melee.LONGEST_FIGHT = 200

---The three steps of the sum.
---@param attacker Combatant
---@param defender Combatant
---@return integer needed After the attacker's bonus.
---@return integer adjusted After the defender's adjustment.
---@return integer listed In the table.
function melee.needed(attacker, defender)
  local listed = to_hit.against(attacker.base, attacker.repeats, defender.armor_class)
  local adjusted = listed + defender.defender_adjustment
  return adjusted - attacker.to_hit, adjusted, listed
end

---The exact chance to hit, in percent. A 20 is no sure hit, nor a 1 a sure miss.
---@param attacker Combatant
---@param defender Combatant
---@return integer
function melee.chance(attacker, defender)
  return 5 * math.max(0, math.min(20, 21 - melee.needed(attacker, defender)))
end

---One swing. A hit does at least 1.
---@param fighters Combatant[]
---@param from integer
---@param at integer
---@param rng Rng
---@param roll integer? A d20 rolled at the table.
---@return Swing
function melee.swing(fighters, from, at, rng, roll)
  local attacker, defender = fighters[from], fighters[at]
  local swing = { attacker = from, defender = at, roll = roll or rng:between(1, 20) }
  if swing.roll >= melee.needed(attacker, defender) then
    swing.rolled = dice.roll(attacker.damage, rng)
    swing.damage = math.max(1, swing.rolled + attacker.damage_adjustment)
    defender.hp = defender.hp - swing.damage
  end
  swing.left = defender.hp
  return swing
end

---@param fighters Combatant[]
---@param side integer
---@return integer[] places Those of the side who have hp left.
function melee.standing(fighters, side)
  local places = {}
  for place, fighter in ipairs(fighters) do
    if fighter.side == side and fighter.hp > 0 then
      places[#places + 1] = place
    end
  end
  return places
end

---Whether both sides have someone standing.
---@param fighters Combatant[]
---@return boolean
function melee.undecided(fighters)
  return #melee.standing(fighters, 1) > 0 and #melee.standing(fighters, 2) > 0
end

---Keeps a fighter on its foe while that one stands, then sets it on the standing foe with the fewest attackers.
---@param fighters Combatant[]
---@param fighter Combatant
---@return integer? target
function melee.aim(fighters, fighter)
  local foe = fighters[fighter.target]
  if foe and foe.hp > 0 and foe.side ~= fighter.side then
    return fighter.target
  end
  local attackers, best = {}, nil
  for _, other in ipairs(fighters) do
    if other.target and other.hp > 0 then
      attackers[other.target] = (attackers[other.target] or 0) + 1
    end
  end
  for _, place in ipairs(melee.standing(fighters, 3 - fighter.side)) do
    if not best or (attackers[place] or 0) < (attackers[best] or 0) then
      best = place
    end
  end
  fighter.target = best
  return best
end

---One round. Each side rolls a d6 and the higher swings first. On a tie the blows fall together, so
---someone struck down still swings.
---@param fighters Combatant[]
---@param rng Rng
---@return Swing[] swings
---@return integer[] initiative Each side's roll.
function melee.round(fighters, rng)
  local initiative = { rng:between(1, 6), rng:between(1, 6) }
  local tied, first = initiative[1] == initiative[2], initiative[1] >= initiative[2] and 1 or 2
  local ready, swings = { melee.standing(fighters, 1), melee.standing(fighters, 2) }, {}
  for _, side in ipairs { first, 3 - first } do
    for _, place in ipairs(ready[side]) do
      local target = (tied or fighters[place].hp > 0) and melee.aim(fighters, fighters[place])
      if target then
        swings[#swings + 1] = melee.swing(fighters, place, target, rng)
      end
    end
  end
  return swings, initiative
end

return melee
