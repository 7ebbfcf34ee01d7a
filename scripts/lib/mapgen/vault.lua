-- Hand-drawn pieces, set into a map.

local common = require "lib.mapgen.common"
local core = require "core"

---@class MapVault: MapRectangle
---@field marks table<string, Cell[]> The cells of each character, in reading order.

local RULES = {
  rows = { type = "table", required = true },
  legend = { type = "table", required = true },
  turn = { type = "boolean", default = true },
  avoid = { type = "table", default = {} },
  x = { low = 0, high = 4095 },
  y = { low = 0, high = 4095 },
}

-- The rim, and a lane inside it, so that a tunnel can always go round a vault.
local MARGIN = 2
local SPACE = (" "):byte()

local CHARACTER_CODES = {}
for code = SPACE, ("~"):byte() do
  CHARACTER_CODES[string.char(code)] = code
end

---The drawing, as a grid of character codes.
---@param rows string[]
---@param legend table<string, integer>
---@return Grid
local function read_drawing(rows, legend)
  local width, padded = 0, {}
  for number, row in ipairs(rows) do
    if type(row) ~= "string" or row:find("[^ -~]") then
      error(("mapgen.vault: row %d must be a string of printable ASCII"):format(number), 0)
    end
    for character in row:gmatch("[^ ]") do
      if legend[character] == nil then
        error(('mapgen.vault: the legend has no "%s", used in row %d'):format(character, number), 0)
      end
    end
    width = math.max(width, #row)
  end
  if width == 0 then
    error("mapgen.vault: the rows are empty", 0)
  end
  for number, row in ipairs(rows) do
    padded[number] = row .. (" "):rep(width - #row)
  end
  return core.grid_from(padded, CHARACTER_CODES)
end

---A corner at which the drawing fits: a random one, or failing that the next that will do.
---@param grid Grid
---@param rng Rng
---@param drawing Grid
---@param avoid MapRectangle[]
---@return integer? x, integer? y
local function find_corner(grid, rng, drawing, avoid)
  local grid_width, grid_height = grid:size()
  local width, height = drawing:size()
  local columns, rows = grid_width - width - 2 * MARGIN + 1, grid_height - height - 2 * MARGIN + 1
  if columns < 1 or rows < 1 then
    return nil
  end
  local places = columns * rows
  local first = rng:below(places)
  for place = first, first + places - 1 do
    local x, y = MARGIN + place % columns, MARGIN + place % places // columns
    if not common.overlaps(avoid, x - 1, y - 1, width + 2, height + 2) then
      return x, y
    end
  end
end

---@param grid Grid
---@param drawing Grid
---@param legend table<string, integer>
---@param left integer
---@param top integer
---@return MapVault
local function stamp(grid, drawing, legend, left, top)
  local width, height = drawing:size()
  local marks = {}
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local code = drawing:get(x, y) --[[@as integer]]
      if code ~= SPACE then
        local character = string.char(code)
        grid:set(left + x, top + y, legend[character])
        marks[character] = marks[character] or {}
        table.insert(marks[character], { x = left + x, y = top + y })
      end
    end
  end
  return { x = left, y = top, width = width, height = height, marks = marks }
end

---Stamps a drawing, or gives nil and changes nothing if it does not fit.
---@param grid Grid
---@param rng Rng
---@param given table
---@return MapVault?
return function(grid, rng, given)
  local options = common.options("vault", given, RULES)
  local drawing = read_drawing(options.rows, options.legend)
  if options.x or options.y then
    if not (options.x and options.y) then
      error("mapgen.vault: give both x and y, or neither", 0)
    end
    local width, height = drawing:size()
    local fits = grid:contains(options.x + width - 1, options.y + height - 1)
    return fits and stamp(grid, drawing, options.legend, options.x, options.y) or nil
  end
  -- The second way lies crosswise to the first, so both shapes are tried.
  local first_way = options.turn and rng:below(8) or 0
  for _, way in ipairs(options.turn and { first_way, first_way ~ 1 } or { first_way }) do
    local turned = drawing:turned(way)
    local x, y = find_corner(grid, rng, turned, options.avoid)
    if x and y then
      return stamp(grid, turned, options.legend, x, y)
    end
  end
end
