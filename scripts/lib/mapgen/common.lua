-- What the generators share: checked options, and rectangles.

local common = {}

---@class MapRectangle
---@field x integer
---@field y integer
---@field width integer
---@field height integer

---@class MapOption
---@field low? integer  With `high`, makes the option an integer in that range.
---@field high? integer
---@field type? type    For any other option.
---@field default? any
---@field required? boolean

---@type MapOption
common.TILE = { low = 0, high = 255, required = true }

---What is wrong with `value`, or nil.
---@param value any
---@param rule MapOption
---@return string?
local function complaint(value, rule)
  if rule.type then
    return type(value) ~= rule.type and "a " .. rule.type or nil
  end
  local whole = type(value) == "number" and math.tointeger(value)
  if not whole or whole < rule.low or whole > rule.high then
    return ("an integer from %d to %d"):format(rule.low, rule.high)
  end
end

---A copy of `given` with the defaults filled in. Raises an error for anything that `rules` do not allow.
---@param generator string
---@param given table?
---@param rules table<string, MapOption>
---@return table<string, any>
function common.options(generator, given, rules)
  if type(given) ~= "table" then
    error(("mapgen.%s needs a table of options"):format(generator), 0)
  end
  for name in pairs(given) do
    if not rules[name] then
      error(('mapgen.%s has no option "%s"'):format(generator, name), 0)
    end
  end
  local options = {}
  for name, rule in pairs(rules) do
    local value = given[name]
    local wanted = (value ~= nil or rule.required) and complaint(value, rule)
    if wanted then
      error(('mapgen.%s: the option "%s" must be %s'):format(generator, name, wanted), 0)
    end
    if value == nil then
      value = rule.default
    end
    options[name] = type(value) == "number" and math.tointeger(value) or value
  end
  return options
end

---Fills the grid with `wall`, after checking that a map can be made of it and `floor`.
---@param generator string
---@param grid Grid
---@param wall integer
---@param floor integer
function common.begin(generator, grid, wall, floor)
  local width, height = grid:size()
  if width < 3 or height < 3 then
    error(("mapgen.%s needs a grid of at least 3x3, not %dx%d"):format(generator, width, height), 0)
  end
  grid:fill(wall)
  grid:set(1, 1, floor)
  if not grid:is_solid(0, 0) or grid:is_solid(1, 1) then
    error(("mapgen.%s: in the grid's kinds, the wall must be solid and the floor must not"):format(generator), 0)
  end
  grid:set(1, 1, wall)
end

---Sets the outermost cells.
---@param grid Grid
---@param tile integer
function common.rim(grid, tile)
  local width, height = grid:size()
  grid:fill(tile, 0, 0, width, 1)
  grid:fill(tile, 0, height - 1, width, 1)
  grid:fill(tile, 0, 0, 1, height)
  grid:fill(tile, width - 1, 0, 1, height)
end

---Whether the given rectangle shares a cell with any of `others`.
---@param others MapRectangle[]
---@param x integer
---@param y integer
---@param width integer
---@param height integer
---@return boolean
function common.overlaps(others, x, y, width, height)
  for _, other in ipairs(others) do
    if x < other.x + other.width and other.x < x + width and y < other.y + other.height and other.y < y + height then
      return true
    end
  end
  return false
end

return common
