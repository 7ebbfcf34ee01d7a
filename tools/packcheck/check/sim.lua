-- Plays the games of `packcheck sim`. Each worker keeps exact counts, so their sum does not depend on who played what.

local Session = require "play.session"
local bots = require "play.bots"
local core = require "core"
local host = require "host"
local prompt = require "play.prompt"
local seed = require "seed"
local subject = require "check.subject"

local sim = {}

local MOST_ACTIONS = 100000

---@class SimRequest
---@field pack string
---@field with string[]
---@field bot string
---@field seed string
---@field start string?

---How many games ended with each value, keyed by its JSON.
---@alias Histogram table<string, integer>

---@class Tally
---@field outcomes table<string, integer>
---@field actions integer
---@field facts table<string, Histogram>
---@field losses table<string, Histogram> The facts of lost games alone.
---@field fault {game: integer, seed: string, message: string}? The first.

---@type Session, SimRequest, Tally
local session, request, tally

---A step that ran into a limit. It would take seconds in every game, so the rest are not played.
---@type Failure?
local overrun

---Loads the packs, and says what is wrong with the request if anything is.
---@param given SimRequest
---@return Answer|table
function sim.open(given)
  local world, refusal = subject.load(given, true)
  if not world then
    return refusal --[[@as Answer]]
  end
  session, request = Session.new(world, false), given
  tally = { outcomes = host.object {}, actions = 0, facts = host.object {}, losses = host.object {} }
  local failure, problem = session:start { seed = 1, start = given.start }, select(2, bots.find(session, given.bot))
  if problem or failure and failure.code == "unknown-start" then
    return subject.refusal(problem or failure and failure.message or "", 2)
  end
  if not world:of_kind("ending")[1] then
    return subject.refusal(('"%s" has no ending, so no game of it can be won or lost'):format(world.main.id), 2)
  end
  local about = { title = world.main.manifest.title, id = world.main.id }
  for _, fact in ipairs(session.facts) do
    about.progress = fact.plain.progress and fact.name or about.progress
  end
  return about
end

---@param histograms table<string, Histogram>
---@param facts table<string, any>
local function record(histograms, facts)
  for name, value in rawnext, facts do
    local key = math.type(value) == "integer" and tostring(value) or host.to_json { value }:sub(2, -2)
    histograms[name] = histograms[name] or {}
    histograms[name][key] = (histograms[name][key] or 0) + 1
  end
end

---@param index integer
local function play(index)
  local game_seed = core.rng(seed.parse(request.seed), "game " .. index):bits()
  host.documents_reset()
  local failure = overrun
    or session:start { seed = game_seed, start = request.start }
    or bots.play(session, bots.find(session, request.bot) --[[@as Chooser]], MOST_ACTIONS)
  local facts
  if not failure then
    local ok
    ok, facts = host.guard(prompt.facts, session)
    failure = not ok and session:explain(facts) or nil
  end
  local outcome = failure and "failed" or session.state.outcome or "unfinished"
  tally.outcomes[outcome] = (tally.outcomes[outcome] or 0) + 1
  if failure then
    overrun = failure.code == "limit" and failure or nil
    tally.fault = tally.fault or { game = index, seed = seed.format(game_seed), message = failure.message }
    return
  end
  tally.actions = tally.actions + session.state.turn
  record(tally.facts, facts)
  record(tally.losses, outcome == "lost" and facts or {})
end

---@param range {first: integer, last: integer}
---@return table
function sim.play(range)
  for index = range.first, range.last do
    play(index)
  end
  return {}
end

---@return Tally
function sim.tally()
  return tally
end

return sim
