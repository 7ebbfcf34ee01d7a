-- Ways to lay out a floor. Any crawl may name them, or define its own in the same way.
local mapgen = require "cresset:mapgen"
local tiles = require "tiles"

---Turns a few round patches of open floor into another tile.
---@param grid Grid
---@param rng Rng
---@param tile integer
---@param count integer
local function patches(grid, rng, tile, count)
  for _, centre in ipairs(mapgen.spots(grid, rng, tiles.FLOOR, count)) do
    for _, cell in ipairs(core.disc(centre.x, centre.y, rng:between(1, 2))) do
      if grid:get(cell.x, cell.y) == tiles.FLOOR and rng:chance(4, 5) then
        grid:set(cell.x, cell.y, tile)
      end
    end
  end
end

generator "rooms" {
  dig = function(grid, rng)
    mapgen.rooms(grid, rng, { wall = tiles.WALL, floor = tiles.FLOOR, door = tiles.DOOR, smallest = 4, loops = 3 })
  end,
}

generator "caves" {
  dig = function(grid, rng)
    mapgen.caves(grid, rng, { wall = tiles.WALL, floor = tiles.FLOOR })
    patches(grid, rng, tiles.WATER, 4)
    patches(grid, rng, tiles.BRUSH, 3)
  end,
}

-- Large rooms, carpeted inside a border, with a pillar near each corner.
generator "halls" {
  dig = function(grid, rng)
    local options = { wall = tiles.WALL, floor = tiles.FLOOR, door = tiles.DOOR, smallest = 5, largest = 12, loops = 4 }
    for _, room in ipairs(mapgen.rooms(grid, rng, options)) do
      if room.width >= 7 and room.height >= 6 then
        grid:fill(tiles.GROUND, room.x + 2, room.y + 2, room.width - 4, room.height - 4)
        for _, x in ipairs { room.x + 1, room.x + room.width - 2 } do
          grid:set(x, room.y + 1, tiles.WALL)
          grid:set(x, room.y + room.height - 2, tiles.WALL)
        end
      end
    end
  end,
}
