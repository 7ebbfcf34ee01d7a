-- Caves, from noise smoothed by a cellular automaton.

local common = require "lib.mapgen.common"
local connect = require "lib.mapgen.connect"

local RULES = {
  wall = common.TILE,
  floor = common.TILE,
  wall_percent = { low = 0, high = 100, default = 45 },
  steps = { low = 0, high = 100, default = 4 },
  smallest = { low = 0, high = 1000000, default = 8 },
}

-- A cell becomes wall where walls are the majority of the nine cells around and on it.
local BIRTH, SURVIVE = 5, 4

---Fills the grid with one connected cave.
---@param grid Grid
---@param rng Rng
---@param given table
return function(grid, rng, given)
  local options = common.options("caves", given, RULES)
  local wall, floor = options.wall, options.floor
  local width, height = grid:size()
  common.begin("caves", grid, wall, floor)
  grid:scatter(rng, floor, 100 - options.wall_percent, 1, 1, width - 2, height - 2)
  for _ = 1, options.steps do
    grid:cellular(wall, floor, BIRTH, SURVIVE)
  end
  common.rim(grid, wall)
  grid:fill_pockets(wall, options.smallest)
  if not grid:find(floor) then
    grid:set(width // 2, height // 2, floor)
  end
  connect(grid, { floor = floor })
end
