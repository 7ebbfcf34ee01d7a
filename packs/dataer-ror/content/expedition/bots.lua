-- Bots that play a whole expedition: each has a plan for the village, and all fight alike.
-- Compare them with `packcheck sim dataer-ror --start morning --bot scholar`.

local fight = require "fight"

---The foe most worth killing, and what the living will do to the hero this round, roughly.
---@param game Game
---@param hero Fighter
---@return Fighter target
---@return number danger
local function survey(game, hero)
  local target, best, danger = fight.living(game)[1], -1, 0
  for _, foe in ipairs(fight.living(game)) do
    local force, soak = fight.measure(foe, hero)
    local threat = foe.stunned and 0 or math.max(0, force - soak) * fight.chance(foe, hero, 1) / 2
    threat = threat + (foe.trick and not foe.stunned and 8 or 0)
    local worth = (threat + 1) * fight.chance(hero, foe, math.min(foe.hp, 20))
    if worth > best then
      target, best = foe, worth
    end
    danger = danger + threat
  end
  return target, danger
end

---@param game Game
---@param open table<string, boolean> The ids of the enabled actions.
---@return string
local function choose_tactic(game, open)
  local hero, living = fight.current(game).hero, fight.living(game)
  local target, danger = survey(game, hero)
  local inhaling = target.trick == "dataer-ror:fire" and not target.stunned
  local wishes = {
    "heave:" .. target.slot,
    "headbutt:" .. target.slot,
    (hero.hp < 30 or hero.breath == 0 and danger > 15) and "drink",
    (danger > 35 or inhaling) and "season",
    inhaling and "headbutt",
    inhaling and "guard",
    hero.hp < 40 and "eat",
    #living > 2 and "sweep",
    target.hp <= 10 and "headbutt",
    "heave",
    not hero.edge and danger > 0 and "guard",
  }
  for _, id in ipairs(wishes) do
    if open[id] then
      return id
    end
  end
  return "attack:" .. target.slot
end

---Makes a bot's `choose` that takes the actions of `plan` in order as each is offered, and fights to the end.
---@param plan string[]
---@return function
local function planner(plan)
  return function(game, actions, memory)
    local open = {}
    for _, action in ipairs(actions) do
      open[action.id] = not action.disabled
    end
    if game:screen().screen == "dataer-ror:battle" then
      return choose_tactic(game, open)
    end
    memory.step = memory.step or 1
    if open[plan[memory.step]] then
      memory.step = memory.step + 1
      return plan[memory.step - 1]
    end
    for _, id in ipairs { "expedition", "accept", "leave", "cave", "run", "fight" } do
      if open["choose:" .. id] then
        return "choose:" .. id
      end
    end
    return open.leave and "leave" or nil
  end
end

local PLANS = {
  unprepared = {},
  scholar = { "choose:barbara", "choose:sweep", "choose:headbutt", "choose:shop", "buy:saucepan" },
  gourmet = { "choose:baerbel", "choose:cake", "choose:bjoern", "choose:sharpen", "choose:barbara", "choose:headbutt" },
  auditor = { "choose:bernd", "choose:seminar", "choose:barbara", "choose:sweep", "choose:bjoern", "choose:sharpen" },
}

for name, plan in pairs(PLANS) do
  bot(name) { choose = planner(plan) }
end
