-- Reading the attack tables.

---A level from 0 to 99, or hit dice as they are written: "1-1", "4+1", "1/2".
---@alias Level integer|string

local to_hit = {}

---@param level Level
---@return integer? dice The level, or the whole hit dice. Nil if `level` is neither.
---@return integer extra The hp added to or taken from the hit dice.
function to_hit.split_level(level)
  local written = tostring(level)
  if written:find("^1/[2-8]$") then
    return 0, 0
  end
  local whole, extra = written:match("^(%d%d?)([+-]%d%d?)$")
  whole = whole or written:match("^%d%d?$")
  return whole and math.tointeger(tonumber(whole)), math.tointeger(tonumber(extra or "0")) or 0
end

---The roll that hits armour class 10. A level below the table's first band counts as that band.
---@param hit_table table
---@param level Level
---@return integer
function to_hit.base(hit_table, level)
  local whole, extra = to_hit.split_level(level)
  if whole == 1 and extra > 0 and hit_table.one_plus then
    return hit_table.one_plus
  elseif whole == 1 and extra < 0 and hit_table.one_minus then
    if extra == -1 then
      return hit_table.one_minus
    end
    whole = 0
  end
  local base
  for from, roll in pairs(hit_table.rolls) do
    if from <= whole or not base then
      base = roll
    end
  end
  return base
end

---The table's roll against an armour class: one more for each step, but 20 is repeated before 21 comes.
---@param base integer From `to_hit.base`.
---@param repeats integer
---@param armor_class integer
---@return integer
function to_hit.against(base, repeats, armor_class)
  local roll = base + 10 - armor_class
  return roll <= 20 and roll or math.max(20, roll - repeats)
end

return to_hit
