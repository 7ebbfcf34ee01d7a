-- Joining the open areas of a map by tunnels.

local common = require "lib.mapgen.common"
local core = require "core"

local RULES = { floor = common.TILE, avoid = { type = "table", default = {} } }

-- The tiles of the plan on which tunnels are routed.
local OPEN, JOINED, ROCK, FORBIDDEN = 0, 1, 2, 3
local DIGGING = { cost = 20 }

local route = core.route()

---@param grid Grid
---@param avoid MapRectangle[]
---@return Grid
local function plan_of(grid, avoid)
  local width, height = grid:size()
  local plan = core.grid(width, height, { [ROCK] = { solid = true }, [FORBIDDEN] = { solid = true } }, ROCK)
  common.rim(plan, FORBIDDEN)
  for _, area in ipairs(avoid) do
    plan:fill(FORBIDDEN, area.x, area.y, area.width, area.height)
  end
  plan:stamp(grid:mask(OPEN, ROCK), 0, 0, ROCK)
  return plan
end

---@param regions Region[]
---@return Region
local function largest_of(regions)
  local largest = regions[1]
  for _, region in ipairs(regions) do
    largest = region.size > largest.size and region or largest
  end
  return largest
end

---Digs until all open cells are connected in four directions. Gives false if some cannot be.
---@param grid Grid
---@param given table
---@return boolean
return function(grid, given)
  local options = common.options("connect", given, RULES)
  local regions = grid:regions()
  if #regions < 2 then
    return true
  end
  local plan, largest, all_joined = plan_of(grid, options.avoid), largest_of(regions), true
  plan:flood(largest.x, largest.y, JOINED)
  plan:define(ROCK, DIGGING)
  for _, region in ipairs(regions) do
    local length = route:to_tile(plan, region.x, region.y, JOINED)
    all_joined = all_joined and length ~= nil
    for step = 1, length or 0 do
      local x, y = route:step(step)
      if plan:get(x, y) == ROCK then
        grid:set(x, y, options.floor)
      end
      plan:set(x, y, JOINED)
    end
  end
  return all_joined
end
