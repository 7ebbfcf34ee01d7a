-- Swings in words: one line for the log, or every step of the sum.

local melee = require "melee"

local explain = {}

---@param fighters Combatant[]
---@param swing Swing
---@return table values For the sentences below.
local function values_of(fighters, swing)
  local attacker, defender = fighters[swing.attacker], fighters[swing.defender]
  local values = { roll = swing.roll, rolled = swing.rolled, damage = swing.damage, left = swing.left }
  values.needed, values.adjusted, values.listed = melee.needed(attacker, defender)
  values.attacker, values.weapon, values.dice = attacker.name, attacker.weapon, attacker.damage
  values.level, values.title, values.table = attacker.level, attacker.title, attacker.table_name
  values.bonus, values.extra = attacker.to_hit, attacker.damage_adjustment
  values.defender, values.other_weapon = defender.name, defender.weapon
  values.armor_class, values.adjustment = defender.armor_class, defender.defender_adjustment
  return values
end

---@param game Game
---@param fighters Combatant[]
---@param swing Swing
function explain.log(game, fighters, swing)
  local values = values_of(fighters, swing)
  if not swing.damage then
    game:log(text("{attacker} misses {defender} ({roll}, needs {needed}).", values), "dim")
  elseif swing.left > 0 then
    game:log(text("{attacker} hits {defender} for {damage} ({roll}, needs {needed}).", values))
  else
    game:log(text("{attacker} fells {defender} with {damage} ({roll}, needs {needed}).", values), "warn")
  end
end

---Every step of a swing, in the order of the original's example.
---@param fighters Combatant[]
---@param swing Swing
---@return Text heading
---@return Text steps
function explain.steps(fighters, swing)
  local values = values_of(fighters, swing)
  local sum = "{attacker}, level {level} {title}, swings at armour class {armor_class}.\n"
    .. "The {table} table asks for {listed}.\n"
    .. "Defender's adjustment {adjustment} makes that {adjusted}.\n"
    .. "Attacker's bonus {bonus} makes it {needed}.\n"
    .. "The damage adjustment is {extra}.\n"
  local result = swing.damage
      and "A roll of {roll} hits.\n{dice} rolls {rolled}, so the damage is {damage}.\n{defender} has {left} hp."
    or "A roll of {roll} misses."
  return text("{attacker} with {weapon} against {defender} with {other_weapon}", values),
    text(sum .. result, copy(values))
end

---Keeps a swing in words, so that it reads the same after its fighters have changed.
---@param fighters Combatant[]
---@param swing Swing
---@return { heading: Text, steps: Text }
function explain.record(fighters, swing)
  local heading, steps = explain.steps(fighters, swing)
  return { heading = heading, steps = steps }
end

---Adds a recorded swing to a view.
---@param view table
---@param record { heading: Text, steps: Text }
function explain.show(view, record)
  view[#view + 1] = block.text { record.heading, color = "title" }
  view[#view + 1] = block.text { record.steps }
end

return explain
