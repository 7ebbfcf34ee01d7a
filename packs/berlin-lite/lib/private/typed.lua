-- Typed commands. A line is a command only if all of it is one, so ordinary talk is never a move.
local World = require "world"

local typed = {}

local LONGEST_MACRO = 99
local WAYS = { w = World.DIRECTIONS[1], a = World.DIRECTIONS[2], s = World.DIRECTIONS[3], d = World.DIRECTIONS[4] }

---The steps of `w4`, `www` or `w2d3`. Mixed letters need a count, or "sad" and "was" would be walks.
---@param line string
---@return table[]? ways
---@return Text? problem If it is a macro, but too long.
function typed.macro(line)
  line = line:lower()
  local first = line:match("^[wasd]")
  if not first or line:find("[^wasd%d]") or not (line:find("%d") or line == first:rep(#line)) then
    return nil
  end
  local ways = {}
  for letter, digits in line:gmatch("([wasd])(%d*)") do
    for _ = 1, math.min(tonumber(digits) or 1, LONGEST_MACRO + 1) do
      ways[#ways + 1] = WAYS[letter]
    end
    if #ways > LONGEST_MACRO then
      return nil, text("A macro may be {n} steps long at most.", { n = LONGEST_MACRO })
    end
  end
  return ways[1] and ways or nil
end

---The way out of every screen that opens over the map.
typed.LEAVE = { id = "leave", label = "Leave", keys = { "e", "escape" } }

---The key of the nth row of a list: 1 to 9, then 0.
---@param n integer
---@return string[]
function typed.row_keys(n)
  return { n <= 10 and tostring(n % 10) or nil }
end

return typed
