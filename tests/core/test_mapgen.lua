local core = require "core"
local host = require "host"
local mapgen = require "lib.mapgen"
local support = dofile(SOURCE_DIR .. "/tests/script/support.lua")
local test, equal, raises = support.test, support.equal, support.raises

local WALL, FLOOR, DOOR, GOLD = 0, 1, 2, 3
local KINDS = { [WALL] = { solid = true, opaque = true }, [DOOR] = { opaque = true } }
local LEGEND = { ["#"] = WALL, ["."] = FLOOR, ["+"] = DOOR, ["$"] = GOLD }
local STRONGROOM = host.freeze { "######", "#$...+", "#..###", "####" }

local function picture(grid)
  return "\n" .. table.concat(grid:rows { [WALL] = "#", ".", "+", "$" }, "\n")
end

local function check_sound(grid)
  local width, height = grid:size()
  local rim = grid:count(WALL) - grid:count(WALL, 1, 1, width - 2, height - 2)
  assert(#grid:regions() == 1 and rim == 2 * (width + height) - 4, picture(grid))
end

local function each_grid(count, smallest, check)
  for seed = 1, count do
    local rng = core.rng(seed)
    check(core.grid(rng:between(smallest, 70), rng:between(smallest, 40), KINDS, GOLD), rng)
  end
end

test("rooms are apart and connected, and each door stands in a wall", function()
  local doors = 0
  each_grid(400, 3, function(grid, rng)
    local options =
      { wall = WALL, floor = FLOOR, door = DOOR, smallest = rng:between(1, 6), largest = rng:between(1, 14) }
    local cover = grid:blank()
    for _, room in ipairs(mapgen.rooms(grid, rng, options)) do
      equal(grid:count(FLOOR, room.x, room.y, room.width, room.height), room.width * room.height)
      equal(cover:count(FLOOR, room.x - 1, room.y - 1, room.width + 2, room.height + 2), 0)
      assert(math.max(room.width, room.height) <= options.largest)
      cover:fill(FLOOR, room.x, room.y, room.width, room.height)
    end
    check_sound(grid)
    for nth = 1, grid:count(DOOR) do
      local x, y = grid:find(DOOR, nth)
      local across, down = grid:count(WALL, x - 1, y, 3, 1), grid:count(WALL, x, y - 1, 1, 3)
      assert(across + down == 2 and across * down == 0, picture(grid))
      doors = doors + 1
    end
  end)
  assert(doors > 1000)
  equal(#mapgen.rooms(core.grid(60, 40, KINDS), core.rng(1), { wall = WALL, floor = FLOOR, count = 3 }), 3)
end)

test("a cave is connected at any size and density", function()
  each_grid(400, 3, function(grid, rng)
    mapgen.caves(grid, rng, { wall = WALL, floor = FLOOR, wall_percent = rng:between(0, 100), steps = rng:below(6) })
    check_sound(grid)
  end)
end)

test("vaults stay as drawn while they are joined to the map", function()
  each_grid(200, 22, function(grid, rng)
    mapgen[rng:pick { "rooms", "caves" }](grid, rng, { wall = WALL, floor = FLOOR })
    local vaults = {}
    for i = 1, 2 do
      vaults[i] = assert(mapgen.vault(grid, rng, { rows = STRONGROOM, legend = LEGEND, avoid = vaults }))
    end
    assert(mapgen.connect(grid, { floor = FLOOR, avoid = vaults }), picture(grid))
    check_sound(grid)
    for _, vault in ipairs(vaults) do
      equal(#vault.marks["#"], 15)
      for character, cells in pairs(vault.marks) do
        for _, cell in ipairs(cells) do
          equal(grid:get(cell.x, cell.y), LEGEND[character])
        end
      end
    end
  end)
end)

test("a vault is turned to fit, or else changes nothing", function()
  for seed = 1, 20 do
    local grid, rng = core.grid(8, 10, KINDS, FLOOR), core.rng(seed)
    equal(mapgen.vault(grid, rng, { rows = STRONGROOM, legend = LEGEND, turn = false }), nil)
    equal(mapgen.vault(grid, rng, { rows = STRONGROOM, legend = LEGEND, x = 3, y = 0 }), nil)
    equal(grid:count(FLOOR), 80)
    equal(mapgen.vault(grid, rng, { rows = STRONGROOM, legend = LEGEND }).height, 6)
  end
end)

test("connect digs the thinnest wall, and reports what it may not reach", function()
  local rows = { "########", "#.###..#", "#..#...#", "########" }
  local grid = core.grid_from(rows, LEGEND, KINDS)
  equal(mapgen.connect(grid, { floor = GOLD, avoid = { { x = 3, y = 0, width = 1, height = 4 } } }), false)
  equal(mapgen.connect(grid, { floor = GOLD }), true)
  equal(picture(grid), "\n########\n#.###..#\n#..$...#\n########")
end)

test("spots are different cells of the tile, as many as there are", function()
  each_grid(100, 3, function(grid, rng)
    grid:scatter(rng, FLOOR, rng:pick { 0, 1, 60 })
    local wanted, free = rng:below(40), grid:count(FLOOR) - grid:count(FLOOR, 0, 0, 9, 9)
    local spots = mapgen.spots(grid, rng, FLOOR, wanted, { { x = 0, y = 0, width = 9, height = 9 } })
    equal(#spots, math.min(wanted, free))
    for _, spot in ipairs(spots) do
      assert(grid:get(spot.x, spot.y) == FLOOR and (spot.x >= 9 or spot.y >= 9))
      grid:set(spot.x, spot.y, WALL)
    end
  end)
end)

test("mistakes are named", function()
  local grid, rng = core.grid(20, 20, KINDS), core.rng(1)
  raises('mapgen.rooms has no option "walls"', mapgen.rooms, grid, rng, { walls = 0, floor = 1 })
  raises('the option "floor" must be an integer from 0 to 255', mapgen.caves, grid, rng, { wall = 0 })
  raises("the wall must be solid", mapgen.caves, grid, rng, { wall = FLOOR, floor = WALL })
  raises("at least 3x3, not 2x9", mapgen.rooms, core.grid(2, 9, KINDS), rng, { wall = WALL, floor = FLOOR })
  raises('the legend has no "?", used in row 2', mapgen.vault, grid, rng, { rows = { "#", "?" }, legend = LEGEND })
  raises("needs a table of options", mapgen.connect, grid)
end)
