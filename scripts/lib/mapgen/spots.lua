-- Random places to put things.

local common = require "lib.mapgen.common"

-- Guessing is quicker than listing every cell, unless the tile is rare.
local GUESSES_PER_SPOT = 20

---Up to `count` different random cells of `tile`, outside the rectangles to `avoid`.
---@param grid Grid
---@param rng Rng
---@param tile integer
---@param count integer
---@param avoid MapRectangle[]?
---@return Cell[]
return function(grid, rng, tile, count, avoid)
  if type(count) ~= "number" or count % 1 ~= 0 or count < 0 then
    error("mapgen.spots: the count must be an integer of 0 or more", 0)
  end
  local width, height = grid:size()
  local spots, taken = {}, {}
  avoid = avoid or {}

  local function add_if_free(list, index)
    local x, y = index % width, index // width
    if grid:get(x, y) == tile and not taken[index] and not common.overlaps(avoid, x, y, 1, 1) then
      taken[index] = true
      list[#list + 1] = { x = x, y = y }
    end
  end

  local guesses = math.min(count, width * height // GUESSES_PER_SPOT) * GUESSES_PER_SPOT
  while #spots < count and guesses > 0 do
    add_if_free(spots, rng:below(width * height))
    guesses = guesses - 1
  end
  if #spots < count then
    local rest = {}
    for index = 0, width * height - 1 do
      add_if_free(rest, index)
    end
    table.move(rng:shuffle(rest), 1, math.min(count - #spots, #rest), #spots + 1, spots)
  end
  return spots
end
