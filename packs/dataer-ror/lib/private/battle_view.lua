-- What a battle looks like: the foes by number, the hero's figures, the tactics and the log.

local fight = require "fight"
local tactics = require "private.tactics"

---@param game Game
---@param foe Fighter
---@return Text
local function foe_detail(game, foe)
  local values = { attack = foe.attack, defense = foe.defense }
  if foe.stunned then
    return text("atk {attack} def {defense}, stunned", values)
  elseif foe.trick then
    values.warning = text(game:def(foe.trick).warning)
    return text("atk {attack} def {defense}, {warning}!", values)
  end
  return text("atk {attack} def {defense}", values)
end

---@param game Game
---@param aiming table? The tactic that waits for a target.
---@return table block
local function foe_menu(game, aiming)
  local lesson = game.state.fight.wave == 1 and text("Choose a foe to strike.") or nil
  local rows = { title = aiming and text("{tactic}: at which foe?", { tactic = text(aiming.label) }) or lesson }
  for index, foe in ipairs(fight.living(game)) do
    local monster = game:def(foe.kind)
    rows[index] = {
      action = (aiming and game:short_id(aiming.id) or "attack") .. ":" .. foe.slot,
      glyph = foe.trick and not foe.stunned and "!" or monster.glyph,
      color = foe.trick and not foe.stunned and "warn" or monster.color,
      value = foe.hp,
      max = math.max(foe.hp, foe.max_hp),
      detail = foe_detail(game, foe),
    }
  end
  return block.menu(rows)
end

---@param game Game
---@param gauntlet table
---@param hero Fighter
---@return table block
local function hero_stats(game, gauntlet, hero)
  local attack = hero.edge and text("{attack}+{edge}", { attack = hero.attack, edge = hero.edge }) or hero.attack
  return block.stats {
    side = true,
    { label = text("Health"), value = hero.hp, max = math.max(hero.hp, hero.max_hp) },
    gauntlet.hero.breath > 0
      and { label = text("Breath"), value = hero.breath, max = gauntlet.hero.breath, color = "accent" },
    { label = text("Atk"), value = attack },
    { label = text("Def"), value = hero.defense },
    { label = text("Gold"), value = game.bag.gold, color = "gold" },
  }
end

---@param game Game
---@return table|false block
local function tactic_menu(game)
  local rows = { side = true }
  for index, tactic in ipairs(tactics.known(game)) do
    local cost = tactic.item and text("x{count}", { count = game.bag:count(tactic.item) })
    rows[index] = {
      action = game:short_id(tactic.id),
      label = tactic.summary
        and text("{label}: {summary}", { label = text(tactic.label), summary = text(tactic.summary) }),
      value = cost or tactic.breath > 0 and ("*"):rep(tactic.breath) or nil,
    }
  end
  return #rows > 0 and block.menu(rows)
end

---What the first trick in preparation will do.
---@param game Game
---@return table|false block
local function warning(game)
  for _, foe in ipairs(fight.living(game)) do
    local hint = foe.trick and not foe.stunned and game:def(foe.trick).description
    if hint then
      return block.text { text(hint), color = "warn" }
    end
  end
  return false
end

---@param game Game
---@param self table
---@return table view
return function(game, self)
  local current = game.state.fight
  local gauntlet = game:def(current.gauntlet)
  local wave = gauntlet.waves[current.wave] or {}
  local monster = game:def(current.foes[1].kind)
  local heading = { number = current.wave, waves = #gauntlet.waves, name = wave.title and text(wave.title) }
  return {
    title = text(wave.title and "{name}: wave {number} of {waves}" or "Wave {number} of {waves}", heading),
    wave.art and block.art { wave.art, color = monster.color } or false,
    foe_menu(game, self.aiming and game:def(self.aiming)),
    warning(game),
    hero_stats(game, gauntlet, current.hero),
    not self.aiming and tactic_menu(game),
    block.log { lines = 10 },
  }
end
