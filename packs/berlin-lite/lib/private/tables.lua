-- Reading a crawl's tables by depth.
local tables = {}

local FARTHEST = 100000000 -- where an endless crawl ends, well before its monsters' figures would overflow

---Whether the crawl has a floor at `depth`.
---@param crawl table
---@param depth integer
---@return boolean
function tables.within(crawl, depth)
  return depth >= (crawl.top or -FARTHEST) and depth <= (crawl.bottom or FARTHEST)
end

---The entries that apply at `depth`. Night spawns are kept apart from all else.
---@param entries table[]
---@param depth integer
---@param night boolean?
---@return table[]
function tables.at(entries, depth, night)
  local distance = math.abs(depth)
  local side = depth < 0 and "above" or depth > 0 and "below"
  local found = {}
  for _, entry in ipairs(entries) do
    if distance >= entry.from and distance <= (entry.to or distance) and (entry.side or side) == side then
      if (entry.night or false) == (night or false) then
        found[#found + 1] = entry
      end
    end
  end
  return found
end

---One of the entries by weight, or nil if there are none.
---@param entries table[]
---@param rng Rng
---@return table?
function tables.pick(entries, rng)
  if #entries < 2 then
    return entries[1]
  end
  local weights = {}
  for i, entry in ipairs(entries) do
    weights[i] = entry.weight
  end
  return entries[rng:weighted(weights)]
end

---The id of the monster, item, feature or trap that a character stands for in a vault.
---@param vault table
---@param mark string
---@return string?
function tables.marked(vault, mark)
  return vault.monsters[mark] or vault.items[mark] or vault.features[mark] or vault.traps[mark]
end

return tables
