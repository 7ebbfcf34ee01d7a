-- cresset-lua winning_game.lua PACK BOT: finds a game that the bot wins, and prints its seed, its final hash,
-- and a line for each action. A line has three columns: the id; the value, with a cell as X,Y; and what one would type
-- to the reader, which is a key if there is one, and a cell as steps from the hero.
local Session = require "play.session"
local World = require "load.world"
local bots = require "play.bots"
local prompt = require "play.prompt"

local world = World.load { arg[1] }

local function typed(action, value, hero)
  local word = action.keys and action.keys[1] or action.id
  if action.takes == "cell" then
    local dx, dy = value.x - hero.x, value.y - hero.y
    local across, down = dx < 0 and "west" or "east", dy < 0 and "north" or "south"
    return ("%s %d %s %d %s"):format(word, math.abs(dx), across, math.abs(dy), down)
  end
  return value and word .. " " .. value or word
end

local function line_for(action, value, hero)
  local plain = action.takes == "cell" and value.x .. "," .. value.y or value or ""
  return table.concat({ action.id, plain, typed(action, value, hero) }, "\t")
end

local function play(seed, interactive)
  local session = Session.new(world, interactive)
  assert(not session:start { seed = seed })
  local move, lines = bots.player(session, assert(bots.find(session, arg[2]))), {}
  for _ = 1, 20000 do
    local actions, hero = session.actions, prompt.facts(session)
    local failure, id, value = move()
    for _, action in ipairs(failure and {} or actions) do
      lines[#lines + 1] = action.id == id and line_for(action, value, hero) or nil
    end
    if session.state.outcome then
      return session.state.outcome == "won" and lines, session:hash()
    end
  end
end

for seed = 1, 60 do
  if play(seed, false) then
    -- A session without a player is faster, but keeps no log, and so has another hash.
    local lines, hash = play(seed, true)
    print(seed .. "\n" .. hash .. "\n" .. table.concat(lines, "\n"))
    return
  end
end
error("the bot won none of 60 games")
