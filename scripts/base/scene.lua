-- The screens that play scenes and endings.

local block = require "view.blocks"
local host = require "host"
local log = require "play.log"
local text = require("template").text

local CHOICE_KEYS = "123456789abcdefghijklmnopqrstuvwxyz"
local CONTINUE = host.freeze { { id = "continue", label = text("Continue"), keys = { "enter", "space" } } }

---@param game Game
---@param thing table A line, branch or choice.
---@return boolean
local function counts(game, thing)
  for item, count in pairs(thing.has) do
    if game.bag:count(item) < count then
      return false
    end
  end
  return (not thing.during or game.journal:status(thing.during) == "open") and game:allows(thing)
end

---The entries of one kind that count now. A plain string is a line.
---@param game Game
---@param entries table[]
---@param kind string
---@return table[]
local function open_entries(game, entries, kind)
  local found = {}
  for _, entry in ipairs(entries) do
    if type(entry) == "string" then
      found[#found + 1] = kind == "cresset:line" and { text = entry } or nil
    elseif entry.kind == kind and counts(game, entry) then
      found[#found + 1] = entry
    end
  end
  return found
end

---@param game Game
---@param scene table
---@return table[]
local function open_choices(game, scene)
  local choices, chosen = {}, game.state.chosen and game.state.chosen[scene.id] or {}
  for _, choice in ipairs(open_entries(game, scene.body, "cresset:choice")) do
    choices[#choices + 1] = not (choice.once and chosen[choice.id]) and choice or nil
  end
  return choices
end

---@param scene table
---@param id string?
---@return table?
local function choice_named(scene, id)
  for _, entry in ipairs(id and scene.body or {}) do
    if type(entry) == "table" and entry.kind == "cresset:choice" and entry.id == id then
      return entry
    end
  end
end

---@param game Game
---@param item string
---@param count integer
---@return table
local function item_values(game, item, count)
  return { item = text(game:def(item).name), n = count }
end

---@param game Game
---@param effects table A scene or choice.
local function apply(game, effects)
  for name, value in pairs(effects.set) do
    game.vars[name] = host.copy(value)
  end
  for name, amount in pairs(effects.add) do
    game.vars[name] = game.vars[name] + amount
  end
  local gold = math.max(effects.gold or 0, -game.bag.gold)
  if gold ~= 0 then
    game.bag.gold = game.bag.gold + gold
    game:log(text(gold > 0 and "You gain {n} gold." or "You lose {n} gold.", { n = math.abs(gold) }), "gold")
  end
  for item, count in pairs(effects.take) do
    count = math.min(count, game.bag:count(item))
    if count > 0 and game.bag:remove(item, count) then
      game:log(
        text(count == 1 and "Handed over: {item}." or "Handed over: {item} ({n}).", item_values(game, item, count))
      )
    end
  end
  for item, count in pairs(effects.give) do
    game.bag:add(item, count)
    game:log(
      text(count == 1 and "Received: {item}." or "Received: {item} ({n}).", item_values(game, item, count)),
      "good"
    )
  end
  if effects.complete and game.journal:complete(effects.complete) then
    game:log(text("Done: {goal}", { goal = text(game:def(effects.complete).text) }), "good")
  end
  if effects.goal and game.journal:add(effects.goal) then
    game:log(text("New goal: {goal}", { goal = text(game:def(effects.goal).text) }), "accent")
  end
  if effects.run then
    effects.run(game)
  end
end

---@param game Game
---@param choice table
---@return Text?
local function refusal(game, choice)
  if (choice.cost or 0) > game.bag.gold then
    return text("That costs {cost} gold, and you have {gold}.", { cost = choice.cost, gold = game.bag.gold })
  end
  for item, count in pairs(choice.take) do
    if game.bag:count(item) < count then
      return text("You need: {item} ({n}).", item_values(game, item, count))
    end
  end
end

---Where a scene leads when it has no choice to offer.
---@param game Game
---@param scene table
---@return string?
local function way_on(game, scene)
  local branch = open_entries(game, scene.body, "cresset:branch")[1]
  return branch and branch.go or scene.go
end

---@param game Game
---@param scene table
local function move_on(game, scene)
  local place = way_on(game, scene)
  if place then
    game:go(place)
  elseif not scene.outcome then
    game:close()
  end
end

---@param game Game
---@param self table
---@return Action[]
local function actions(game, self)
  local scene, offered = game:def(self.place), {}
  if choice_named(scene, self.replying) then
    return CONTINUE
  end
  for index, choice in ipairs(open_choices(game, scene)) do
    offered[index] = {
      id = "choose:" .. choice.id,
      label = text(choice.text),
      keys = { index <= #CHOICE_KEYS and CHOICE_KEYS:sub(index, index) or nil },
      disabled = refusal(game, choice),
      choice = choice,
    }
  end
  return (offered[1] or scene.outcome and not way_on(game, scene)) and offered or CONTINUE
end

---@param game Game
---@param line table
---@return table
local function line_block(game, line)
  local speaker = line.speaker and game:find(line.speaker)
  speaker = speaker and speaker.kind == "cresset:speaker" and speaker or nil
  return block.text {
    text(line.text),
    speaker = speaker and text(speaker.name) or line.speaker,
    speaker_color = speaker and speaker.color,
    color = line.color,
  }
end

---@param game Game
---@param self table
---@param messages LogEntry[]
---@return table
local function view(game, self, messages)
  local scene = game:def(self.place)
  local reply = choice_named(scene, self.replying)
  local blocks = { title = scene.title and text(scene.title) }
  if scene.art then
    local description = scene.art_description and text(scene.art_description)
    blocks[1] = block.art { scene.art, color = scene.art_color, description = description }
  end
  for _, line in ipairs(open_entries(game, reply and reply.reply or scene.body, "cresset:line")) do
    blocks[#blocks + 1] = line_block(game, line)
  end
  -- What a choice gave follows its reply. Other news comes first, where layout puts it unasked.
  local latest = reply and messages[#messages]
  blocks[#blocks + 1] = latest and latest.turn == game.turn and block.log { lines = 1 } or nil
  local rows, priced = {}, false
  for index, action in ipairs(actions(game, self)) do
    local cost = action.choice and action.choice.cost
    rows[index], priced = { action = action.id, value = cost and text("{n} gold", { n = cost }) }, priced or cost ~= nil
  end
  blocks[#blocks + 1] = priced and block.stats { { label = text("Gold"), value = game.bag.gold, color = "gold" } }
    or nil
  blocks[#blocks + 1] = rows[1] and block.menu(rows) or nil
  return blocks
end

---@param api table The globals of the engine's own pack.
---@param world World
return function(api, world)
  ---Moves on from a scene that has nothing to show, unless a `run` has already asked for a move.
  ---@param game Game
  ---@param self table
  local function fall_through(game, self)
    local scene = game:def(self.place)
    local shows = scene.art or open_entries(game, scene.body, "cresset:line")[1] or open_choices(game, scene)[1]
    if not shows and not self.replying and not world.session.moves[1] then
      move_on(game, scene)
    end
  end

  ---@param game Game
  ---@param self table
  ---@param choice table
  local function follow(game, self, choice)
    local verb = choice.go and "go" or choice.open and "open" or choice.leave and "leave"
    if verb then
      game[verb](game, choice[verb])
    elseif choice.back then
      game:close()
    else
      fall_through(game, self)
    end
  end

  ---@param game Game
  ---@param self table
  ---@param choice table
  local function choose(game, self, choice)
    world.session.met[self.place .. " " .. choice.id] = true
    if choice.once then
      game.state.chosen = game.state.chosen or {}
      game.state.chosen[self.place] = game.state.chosen[self.place] or {}
      game.state.chosen[self.place][choice.id] = true
    end
    game.bag.gold = game.bag.gold - (choice.cost or 0)
    apply(game, choice)
    if open_entries(game, choice.reply, "cresset:line")[1] then
      self.replying = choice.id
    else
      follow(game, self, choice)
    end
  end

  local screen = { actions = actions, resume = fall_through }

  function screen.enter(game, self)
    local scene, state = game:def(self.place), world.session.state
    state.outcome = state.outcome or scene.outcome
    apply(game, scene)
    fall_through(game, self)
  end

  function screen.view(game, self)
    return view(game, self, log.read(world.session.state))
  end

  function screen.act(game, self, _, _, action)
    local scene = game:def(self.place)
    local answered = choice_named(scene, self.replying)
    self.replying = nil
    if action.choice then
      choose(game, self, action.choice)
    elseif answered then
      follow(game, self, answered)
    else
      move_on(game, scene)
    end
  end

  api.screen "scene"(screen)
  api.screen "ending"(screen)
end
