-- Seeds are unsigned 64-bit numbers: decimal strings outside, and Lua's signed integers, wrapped, inside.

local seed = {}

---@param digits string
---@return integer
function seed.parse(digits)
  local value = 0
  for digit in digits:gmatch("%d") do
    value = value * 10 + tonumber(digit)
  end
  return value
end

---@param value integer
---@return string
function seed.format(value)
  local tens = (value >> 1) // 5
  return (tens > 0 and tostring(tens) or "") .. tostring(value - tens * 10)
end

return seed
