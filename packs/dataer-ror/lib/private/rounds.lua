-- The order of play: waves, and the rounds within them. The order of the draws here is the original's.

local fight = require "fight"

local rounds = {}

---Lets each living foe announce a trick for the next round. A wave without tricks draws nothing.
---@param game Game
---@param current Fight
local function prepare_tricks(game, current)
  local tricks = game:def(current.foes[1].kind).tricks
  if not tricks[1] then
    return
  end
  for _, foe in ipairs(current.foes) do
    for _, id in ipairs(tricks) do
      if foe.hp > 0 and not foe.trick and game:rng():chance(game:def(id).percent, 100) then
        foe.trick = id
      end
    end
  end
end

---@param game Game
---@param current Fight
local function spawn_wave(game, current)
  local gauntlet = game:def(current.gauntlet)
  local wave = gauntlet.waves[current.wave]
  local monster = game:def(wave.monster)
  local name = game:fill(text(wave.count > 1 and "{name}" or "the {name}", { name = text(monster.name) }))
  for slot = 1, wave.count do
    local foe = { kind = monster.id, slot = slot, name = wave.count > 1 and name .. " " .. slot or name }
    foe.attack = game:roll(monster.attack)
    foe.defense = game:roll(monster.defense)
    foe.hp = math.max(1, game:roll(monster.hp))
    foe.max_hp = foe.hp
    current.foes[slot] = foe
    game:emit("spawn", { actor = foe })
  end
  current.hero.breath = gauntlet.hero.breath
  local values = { number = current.wave, count = wave.count }
  game:log(text("Wave {number}: {count|one foe|# foes}.", values), "title")
  game:emit("wave", { number = current.wave, id = wave.id })
  prepare_tricks(game, current)
  rounds.settle(game)
end

---@param game Game
---@param current Fight
local function next_wave(game, current)
  local gauntlet = game:def(current.gauntlet)
  local wave = gauntlet.waves[current.wave + 1]
  if not wave then
    return game:leave(gauntlet.won)
  end
  current.wave, current.round, current.foes = current.wave + 1, 0, {}
  if wave.scene and not (gauntlet.skip_scene and gauntlet.skip_scene(game, current.wave)) then
    game:open(wave.scene)
  else
    spawn_wave(game, current)
  end
end

---@param game Game
---@param gauntlet table
function rounds.begin(game, gauntlet)
  local hero = copy(gauntlet.hero)
  hero.kind, hero.slot, hero.max_hp = "hero", 0, hero.hp
  game.state.fight = { gauntlet = gauntlet.id, wave = 0, round = 0, hero = hero, foes = {} }
  game:emit("spawn", { actor = hero })
  next_wave(game, game.state.fight)
end

---Carries on when a screen above the battle closes: a wave's scene, or one that an add-on opened.
---@param game Game
function rounds.resume(game)
  local current = game.state.fight
  if current.foes[1] then
    rounds.settle(game)
  else
    spawn_wave(game, current)
  end
end

---Ends the gauntlet if the hero is dead, or the wave if its foes are.
---@param game Game
---@return boolean moved
function rounds.settle(game)
  local current = game.state.fight
  if current.hero.hp < 1 then
    game:leave(game:def(current.gauntlet).lost)
    return true
  end
  for slot = 1, #current.foes do
    if current.foes[slot].hp > 0 then
      return false
    end
  end
  current.hero.guard, current.hero.edge = nil, nil
  local gained = fight.heal(game, current.hero, game:roll(game:def(current.gauntlet).rest))
  game:log(text("You rest and regain {gained} hp.", { gained = gained }), "good")
  next_wave(game, current)
  return true
end

---@param game Game
---@param foe Fighter
---@param hero Fighter
local function foe_turn(game, foe, hero)
  local trick = foe.trick
  if foe.stunned then
    foe.stunned, foe.trick = nil, nil
    game:log(text("{Foe} sees stars.", { foe = foe.name }), "dim")
  elseif trick then
    foe.trick = nil
    game:def(trick).run(game, foe, hero)
  else
    fight.strike(game, foe, hero)
  end
end

---Plays the rest of a round once the hero has acted.
---@param game Game
function rounds.finish(game)
  local current = game.state.fight
  local hero, foes = current.hero, current.foes
  game:emit("turn", { actor = hero })
  for slot = 1, #foes do
    if foes[slot].hp > 0 and hero.hp > 0 then
      foe_turn(game, foes[slot], hero)
    end
  end
  hero.guard = nil
  current.round = current.round + 1
  if not rounds.settle(game) then
    prepare_tricks(game, current)
  end
end

---Pays for a tactic and plays it.
---@param game Game
---@param tactic table
---@param target Fighter
function rounds.use(game, tactic, target)
  local hero = game.state.fight.hero
  hero.breath = hero.breath - tactic.breath
  if tactic.item then
    game.bag:remove(tactic.item, 1)
  end
  tactic.run(game, hero, target)
  if tactic.quick then
    rounds.settle(game)
  else
    rounds.finish(game)
  end
end

return rounds
