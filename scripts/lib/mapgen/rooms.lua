-- Rooms and corridors. Rooms begin and end on odd cells and corridors run along odd lines, so a corridor meets a
-- wall only head on: none runs along a room, and every doorway has wall on both sides.

local common = require "lib.mapgen.common"

local RULES = {
  wall = common.TILE,
  floor = common.TILE,
  door = { low = 0, high = 255 },
  door_percent = { low = 0, high = 100, default = 70 },
  smallest = { low = 1, high = 4096, default = 3 },
  largest = { low = 1, high = 4096, default = 9 },
  count = { low = 1, high = 1000000, default = 1000000 },
  loops = { low = 0, high = 1000000, default = 2 },
}

local CELLS_PER_ATTEMPT = 20
-- How many earlier rooms a room may be joined to. Without a bound, a large map would take quadratic time.
local CANDIDATES = 64

---An odd number from `low` to `high`, both of which are odd.
---@param rng Rng
---@param low integer
---@param high integer
---@return integer
local function odd_between(rng, low, high)
  return low + 2 * rng:below((high - low) // 2 + 1)
end

---A random start and length along a side of the grid.
---@param rng Rng
---@param side integer
---@param options table
---@return integer start, integer length
local function random_span(rng, side, options)
  local space = (side - 3) | 1
  local longest = math.min((options.largest - 1) | 1, space)
  local length = odd_between(rng, math.min(options.smallest | 1, longest), longest)
  return odd_between(rng, 1, space - length + 1), length
end

---@param grid Grid
---@param rng Rng
---@param options table
---@return MapRectangle[]
local function dig_rooms(grid, rng, options)
  local grid_width, grid_height = grid:size()
  local rooms = {}
  for _ = 0, grid_width * grid_height // CELLS_PER_ATTEMPT do
    local x, width = random_span(rng, grid_width, options)
    local y, height = random_span(rng, grid_height, options)
    if grid:count(options.floor, x - 1, y - 1, width + 2, height + 2) == 0 then
      grid:fill(options.floor, x, y, width, height)
      rooms[#rooms + 1] = { x = x, y = y, width = width, height = height }
      if #rooms == options.count then
        break
      end
    end
  end
  table.sort(rooms, function(a, b)
    return a.y < b.y
  end)
  return rooms
end

---@param rooms MapRectangle[]
---@param index integer
---@return MapRectangle
local function nearest_earlier(rooms, index)
  local room, nearest, least = rooms[index], rooms[index - 1], math.maxinteger
  for other_index = math.max(1, index - CANDIDATES), index - 1 do
    local other = rooms[other_index]
    local across = 2 * (other.x - room.x) + other.width - room.width
    local down = 2 * (other.y - room.y) + other.height - room.height
    local distance = across * across + down * down
    if distance < least then
      nearest, least = other, distance
    end
  end
  return nearest
end

---Digs across from one room, then up or down into the other.
---@param grid Grid
---@param rng Rng
---@param from MapRectangle
---@param to MapRectangle
---@param floor integer
local function dig_corridor(grid, rng, from, to, floor)
  if rng:chance(1, 2) then
    from, to = to, from
  end
  local y = odd_between(rng, from.y, from.y + from.height - 1)
  local x = odd_between(rng, to.x, to.x + to.width - 1)
  grid:fill(floor, math.min(from.x, x), y, math.abs(from.x - x) + 1, 1)
  grid:fill(floor, x, math.min(to.y, y), 1, math.abs(to.y - y) + 1)
end

---@param grid Grid
---@param rng Rng
---@param room MapRectangle
---@param options table
local function hang_doors(grid, rng, room, options)
  local function consider(x, y)
    local wanted = grid:get(x, y) == options.floor and rng:chance(options.door_percent, 100)
    if wanted and grid:count(options.door, x - 2, y - 2, 5, 5) == 0 then
      grid:set(x, y, options.door)
    end
  end
  for x = room.x, room.x + room.width - 1, 2 do
    consider(x, room.y - 1)
    consider(x, room.y + room.height)
  end
  for y = room.y, room.y + room.height - 1, 2 do
    consider(room.x - 1, y)
    consider(room.x + room.width, y)
  end
end

---Fills the grid with wall, digs connected rooms, and gives them from top to bottom.
---@param grid Grid
---@param rng Rng
---@param given table
---@return MapRectangle[]
return function(grid, rng, given)
  local options = common.options("rooms", given, RULES)
  common.begin("rooms", grid, options.wall, options.floor)
  local rooms = dig_rooms(grid, rng, options)
  for index = 2, #rooms do
    dig_corridor(grid, rng, rooms[index], nearest_earlier(rooms, index), options.floor)
  end
  for _ = 1, #rooms > 2 and options.loops or 0 do
    local index = rng:between(2, #rooms)
    local other = rooms[rng:between(math.max(1, index - CANDIDATES), index - 1)]
    dig_corridor(grid, rng, rooms[index], other, options.floor)
  end
  for _, room in ipairs(options.door and rooms or {}) do
    hang_doors(grid, rng, room, options)
  end
  return rooms
end
