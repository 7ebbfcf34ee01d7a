-- Lines typed into a game never break a script, and one that is refused changes nothing.
-- The first line of an input picks the game.
local host = require "host"
local main = require "main"

local GAMES = {
  crawl = { pack = "berlin-lite", start = "crawl" },
  title = { pack = "berlin-lite" },
  gauntlet = { pack = "dataer-ror" },
  roster = { pack = "apprentice" },
}

-- Loading costs far more than playing, so it is done only when the pack changes.
local loaded

return function(bytes)
  local name, lines = bytes:match "^(%a+)\n(.*)$"
  local game = GAMES[name]
  if not game then
    return
  end
  if loaded ~= game.pack then
    assert(main.load({ pack = game.pack }).ok)
    loaded = game.pack
  end
  host.documents_reset()
  local before = main.start { seed = "1", start = game.start }
  assert(not before.error, before.error)
  for line in lines:gmatch "[^\n]*" do
    local after = main.act { say = line }
    assert(after.error_code ~= "script-error" and after.error_code ~= "limit", after.error)
    assert(after.turn == before.turn + (after.error and 0 or 1))
    assert(not after.error or after.hash == before.hash)
    before = after
  end
end
