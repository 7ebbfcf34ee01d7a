local World = require "berlin-lite:world"
local actors = require "berlin-lite:actors"
local floors = require "berlin-lite:floors"

scene "sizes" {
  "Which is to be larger?",
  choice "usual" { text = "Nothing.", go = "usual" },
  choice "wide" { text = "The map.", go = "wide" },
  choice "crowded" { text = "The swarm.", go = "crowded" },
}

monster "moth" { name = "moth", glyph = "m", hp = 1 }

ending "smothered" { outcome = "lost", "The moths have won." }

---@param width integer
---@param height integer
---@param monsters integer
---@return table[]
local function caves(width, height, monsters)
  return {
    zone "caves" {
      name = "the caves",
      theme = "plain",
      generator = "berlin-lite:caves",
      width = width,
      height = height,
      monsters = monsters,
    },
  }
end

theme "plain" {}

crawl "usual" {
  hero = {},
  zones = caves(48, 28, 15),
  spawns = { spawn "moths" { monster = "moth" } },
  patience = 1000000,
  hints = false,
  lost = "smothered",
}
crawl "wide" { base = "usual", zones = caves(152, 89, 15) }
crawl "crowded" { base = "usual", zones = caves(48, 28, 150) }

-- Sleeping monsters cost nothing, so all are woken.
on("arrive", function(game)
  local world = World.of(game)
  for _, actor in ipairs(world.floor.actors) do
    if actor then
      actors.wake(world, actor)
    end
  end
end)

action "dive" {
  screen = "berlin-lite:dungeon",
  label = "Sink to the next floor",
  run = function(game)
    local world = World.of(game)
    floors.enter(world, world.floor.depth + 1)
  end,
}
