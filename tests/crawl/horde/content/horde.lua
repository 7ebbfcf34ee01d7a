local World = require "berlin-lite:world"
local actors = require "berlin-lite:actors"
local tiles = require "berlin-lite:tiles"

generator "pillars" {
  dig = function(grid, rng)
    local width, height = grid:size()
    grid:fill(tiles.FLOOR, 1, 1, width - 2, height - 2)
    grid:scatter(rng, tiles.WALL, 10, 1, 1, width - 2, height - 2)
    grid:fill_pockets(tiles.WALL, width)
  end,
}

theme "plain" {}

monster "chaser" { name = "chaser", glyph = "c", hp = 1 }

-- "band" has a tenth of the monsters on a tenth of the area.
for id, size in pairs { horde = { 512, 10000 }, band = { 162, 1000 } } do
  crawl(id) {
    hero = {},
    top = 0,
    bottom = 0,
    scent = 2 * size[1],
    patience = 1000000,
    hints = false,
    lost = "trampled",
    zones = {
      zone "field" {
        name = "The field",
        theme = "plain",
        generator = "pillars",
        width = size[1],
        height = size[1],
        monsters = size[2],
      },
    },
    spawns = { spawn "chasers" { monster = "chaser" } },
  }
end

ending "trampled" { outcome = "lost", "They were many." }

on("arrive", function(game)
  local world = World.of(game)
  for _, monster in ipairs(world.floor.actors) do
    actors.wake(world, monster)
  end
end)
