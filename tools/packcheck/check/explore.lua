-- The fourth stage's bots. They play from the start, and from bookmarks at prompts with something untried.

local bots = require "play.bots"
local core = require "core"
local host = require "host"
local stack = require "play.stack"
local symptoms = require "check.symptoms"
local trial = require "check.trial"

local explore = {}

local BASE_BUDGET, BUDGET_PER_SCENE_OR_CHOICE = 1000, 3
local PACK_BOT_BUDGET = 2000
local PATIENCE = 250
local MOST_BOOKMARKED_BYTES = 32 * 1024 * 1024
local MOST_SAMPLES, SAMPLE_EVERY, FRESH_TRIES = 300, 40, 2
local LOOK_EVERY = 16

---One step, kept so that it can be repeated from a save.
---@class Sample
---@field game integer
---@field from Bookmark
---@field path Path Ends with the step.
---@field hash string
---@field words string
---@field at Location

---@class Exploration
---@field session Session
---@field rng Rng
---@field actions integer
---@field games integer
---@field tried table<string, integer> By place and action.
---@field wanted table<string, true> The actions that have a bookmark.
---@field frontier {from: Bookmark, key: string}[]
---@field bookmarked integer The bytes of state that the frontier holds, at most.
---@field samples Sample[]
---@field faults {symptom: Symptom, path: Path}[]
---@field halted boolean? Set by a fault that takes seconds each time it is met.
---@field known table<string, true> The identities of the faults.

---@param run Exploration
---@param path Path
---@param failure Failure?
---@param closely boolean
---@return boolean fatal
local function examine(run, path, failure, closely)
  local symptom = symptoms.after(run.session, failure, closely)
  if symptom and not run.known[symptoms.identity(symptom)] then
    run.known[symptoms.identity(symptom)] = true
    table.insert(run.faults, { symptom = symptom, path = path })
    run.halted = run.halted or symptom.code == "limit" or symptom.code == "endless-loop"
  end
  return symptom ~= nil and not symptom.warning and symptom.code ~= "does-not-fit"
end

---@param run Exploration
---@return Path? path Nil if the game could not begin.
local function begin(run)
  local session, seed = run.session, run.rng:below(1000000)
  host.documents_reset()
  local failure = session:start { seed = seed }
  local path = trial.extend({ seed = seed }, session)
  run.actions, run.games = run.actions + 1, run.games + 1
  return not examine(run, path, failure, true) and not failure and path or nil
end

---Bookmarks this prompt for each action that has never been tried.
---@param run Exploration
---@param here Bookmark
---@param place string
---@return Action[] untried
local function note_untried(run, here, place)
  local untried = {}
  for _, action in ipairs(bots.enabled(run.session.actions)) do
    local key = place .. " " .. action.id
    untried[#untried + 1] = not run.tried[key] and action or nil
    if not run.tried[key] and not run.wanted[key] and run.bookmarked < MOST_BOOKMARKED_BYTES then
      run.wanted[key], run.bookmarked = true, run.bookmarked + #here.bytes
      table.insert(run.frontier, { from = here, key = key })
    end
  end
  return untried
end

---Plays on until the game ends, goes wrong, or has long shown nothing new.
---@param run Exploration
---@param choose Chooser
---@param path Path
---@param budget integer
local function wander(run, choose, path, budget)
  local session, here, bored = run.session, nil, 0
  local untried
  local move = bots.player(session, function(game, actions, memory, rng)
    return choose(game, untried[1] and untried or actions, memory, rng)
  end, run.rng)
  while session.actions[1] and bored < PATIENCE and run.actions < budget do
    local place, at = stack.top(session).place, symptoms.blame(session)
    here = trial.bookmark(session, path, here)
    untried = note_untried(run, here, place)
    local failure, id, value = move()
    local key, stepped = place .. " " .. tostring(id), id and trial.extend(path, session, id, value) or path
    run.actions, run.tried[key] = run.actions + 1, (run.tried[key] or 0) + 1
    bored = run.tried[key] == 1 and 0 or bored + 1
    if examine(run, stepped, failure, run.tried[key] <= FRESH_TRIES or run.actions % LOOK_EVERY == 0) then
      return
    elseif not failure then
      path = stepped
      if #run.samples < MOST_SAMPLES and (run.tried[key] <= FRESH_TRIES or run.actions % SAMPLE_EVERY == 0) then
        local words = trial.words_shown(session)
        table.insert(
          run.samples,
          { game = run.games, from = here, path = path, hash = session:hash(), words = words, at = at }
        )
      end
    end
  end
end

---Goes back to the newest bookmark that still has something untried.
---@param run Exploration
---@return Path?
local function revisit(run)
  local entry
  repeat
    entry = table.remove(run.frontier)
    run.bookmarked = run.bookmarked - (entry and #entry.from.bytes or 0)
  until not (entry and run.tried[entry.key])
  if entry then
    run.actions, run.games = run.actions + 1, run.games + 1
    return not trial.resume(run.session, entry.from) and entry.from.path or nil
  end
end

---Lets one of the packs' own bots play whole games, looking at only some of the screens.
---@param run Exploration
---@param choose Chooser
---@param budget integer
local function follow(run, choose, budget)
  local session = run.session
  while run.actions < budget and not run.halted do
    local path = begin(run)
    local move, first = path and bots.player(session, choose), run.actions
    while path and move and session.actions[1] and not session.state.outcome and run.actions < budget do
      session.careful = run.actions % LOOK_EVERY == 0
      local failure, id, value = move()
      local stepped = id and trial.extend(path, session, id, value) or path
      run.actions = run.actions + 1
      path = not examine(run, stepped, failure, session.careful) and (failure and path or stepped) or nil
    end
    session.careful = true
    if run.actions == first then
      return
    end
  end
end

---@param world World
---@return integer count Of scenes and choices.
local function story_size(world)
  local count = 0
  for _, scene in ipairs(world:of_kind("scene")) do
    count = count + 1
    for _, entry in ipairs(scene.plain.body) do
      count = count + (entry.kind == "cresset:choice" and 1 or 0)
    end
  end
  return count
end

---@param session Session A careful one.
---@param seed integer
---@return Exploration
function explore.run(session, seed)
  local world = session.world
  local run = { session = session, rng = core.rng(seed, "packcheck"), actions = 0, games = 0, bookmarked = 0 }
  run.tried, run.wanted, run.frontier, run.samples, run.faults, run.known = {}, {}, {}, {}, {}, {}
  local budget, choose = BASE_BUDGET + BUDGET_PER_SCENE_OR_CHOICE * story_size(world), bots.curious(session)
  while run.actions < budget and not run.halted do
    local path = revisit(run)
    if not path then
      -- With nothing left untried, a long story needs no more play than a short one.
      budget = run.games > 0 and math.min(budget, run.actions + BASE_BUDGET) or budget
      path = begin(run)
    end
    if path then
      wander(run, choose, path, budget)
    elseif run.games > 20 and not next(run.tried) then
      return run
    end
  end
  local own = world:of_kind("bot")
  for _, bot in ipairs(own) do
    follow(run, bot.plain.choose, run.actions + PACK_BOT_BUDGET // #own)
  end
  return run
end

return explore
