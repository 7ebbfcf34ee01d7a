-- The passing of time between two prompts.
local combat = require "combat"
local flames = require "flames"
local monsters = require "monsters"
local night = require "night"
local senses = require "senses"
local statuses = require "statuses"

local turns = {}

local HERO, TURN = 0, core.TURN

---@param turns_left integer
---@return boolean
local function has_run_out(_, turns_left)
  return turns_left <= 0
end

---Counts an actor's statuses down by one of its turns.
---@param world CrawlWorld
---@param actor CrawlActor
---@return boolean able Whether it may use this turn.
local function endure(world, actor)
  local game, helpless = world.game, statuses.helpless(world, actor)
  for _, held in ipairs(actor.statuses) do
    local status = game:def(held.id)
    held.turns = held.turns - 1
    if status.damage > 0 then
      combat.hurt(world, { target = actor, amount = status.damage, cause = game:fill(text(status.name)) })
    end
  end
  statuses.clear(world, actor, has_run_out)
  return actor.hp > 0 and not helpless
end

---Gives the monsters their turns, up to the hero's next.
---@param world CrawlWorld
local function play_round(world)
  local run, hero, queue, all = world.run, world.hero, world.floor.turns, world.floor.actors
  local began, turn_before = queue:now(), run.turn
  -- The clock is set first, so that the whole round happens in the turn that the hero will see.
  run.ticks = run.ticks + queue:due(HERO) - began
  run.turn = run.ticks // TURN
  world.sensed, world.scented, world.scared = false, false, false
  local id = queue:next()
  while id ~= HERO and hero.hp > 0 do
    local monster = all[id] --[[@as CrawlActor]]
    if not monster.statuses or endure(world, monster) then
      monsters.act(world, monster)
    end
    id = queue:next()
  end
  flames.burn(world, run.turn - turn_before)
  night.watch(world)
end

---Ends the hero's turn, and runs the world until the hero can act again or is dead.
---@param world CrawlWorld
function turns.pass(world)
  local hero = world.hero
  world.game:emit("turn", { actor = hero })
  while hero.hp > 0 do
    play_round(world)
    if hero.hp <= 0 or not hero.statuses or endure(world, hero) then
      break
    end
    world.reeling = true
  end
  senses.survey(world, true)
end

return turns
