-- What this pack's tests share.
local World = require "world"
local arena = require "arena"

local LEGEND = {
  B = "wick_eater",
  G = "gargoyle",
  N = "bone_caller",
  O = "ogre",
  S = "shade",
  T = "troll",
  W = "werewolf",
  c = "cutpurse",
  g = "slinger",
  h = "drifter",
  j = "ooze",
  k = "skulk",
  n = "moth",
  p = "puffball",
  q = "boar",
  r = "rat",
  z = "skeleton",
  V = "marta",
  ["*"] = "brazier",
  ["!"] = "healing",
  ["^"] = "spikes",
}

---Starts Berlin-lite on a drawn floor.
---@param t table The test.
---@param rows string[]
---@param options { dark: boolean?, awake: boolean?, torch: boolean?, bag: table?, seed: integer? }?
---@return fun(): CrawlWorld world The world as it is at the time of each call.
return function(t, rows, options)
  options = options or {}
  t:start { at = "crawl", seed = options.seed or 1 }
  t:arrange(function(game)
    game.state.run.hero.torch = options.torch and { item = "berlin-lite:torch", fuel = 200, lit = true } or nil
    for id, count in pairs(options.bag or {}) do
      game.bag:add(id, count)
    end
    arena(game, { rows = rows, legend = LEGEND, theme = options.dark and "grotto" or "brick", awake = options.awake })
  end)
  return function()
    return World.of(t.game)
  end
end
