-- Lets a bot play one game with no views and no saving, as packcheck sim does, and tells what it did.

local Session = require "play.session"
local World = require "load.world"
local bots = require "play.bots"

local bot = {}

function bot.play(request)
  local world = World.load { request.pack, request.with }
  assert(not world.findings.failed, "the packs do not load")
  local session = Session.new(world, false)
  assert(not session:start { seed = request.seed, start = request.start }, "the run does not start")
  local move, moves = bots.player(session, assert(bots.find(session, request.bot))), {}
  while session.actions[1] and not session.state.outcome and #moves < request.most do
    local failure, id, value = move()
    assert(not bots.is_fatal(failure), failure and failure.message)
    moves[#moves + 1] = not failure and { id = id, value = value } or nil
  end
  return moves
end

return bot
