-- `packcheck map` on this folder, with --depth 1, draws a floor without playing.

local mapgen = require "cresset:mapgen"
local tiles = require "berlin-lite:tiles"

-- A generator only digs. The mode joins the parts, and adds stairs, monsters and loot.
generator "galleries" {
  dig = function(grid, rng)
    mapgen.rooms(grid, rng, { wall = tiles.WALL, floor = tiles.FLOOR, door = tiles.DOOR })
  end,
}

theme "rock" { tiles = { wall = { color = "#a08868", name = "rock" } } }

crawl "mine" {
  hero = { hp = 40, weapon = "pick", glow = { radius = 5 } },
  top = 0,
  bottom = 2,
  quest = { depth = 2, prize = "canary" },
  zones = {
    zone "workings" { name = "The old workings", theme = "rock", generator = "galleries", monsters = 4, items = 2 },
  },
  -- Each floor draws from these tables. `from` is the least depth at which an entry applies.
  spawns = {
    spawn "rats" { monster = "rat", group = "1d2" },
    spawn "kobolds" { monster = "kobold", from = 1 },
  },
  loot = { loot "pasties" { item = "pasty" } },
  uniques = { unique "canary" { what = "canary", depth = 2 } },
  won = "rescued",
  lost = "buried",
}
