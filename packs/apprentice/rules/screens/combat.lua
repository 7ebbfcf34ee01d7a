-- The fight's main screen. `self.fight` names which of the two fights in the state it shows.

local combat = require "private.combat"
local explain = require "private.explain"
local melee = require "melee"
local menu = require "private.menu"

local SWINGS_KEPT = 200

---Plays rounds until one side is down, or for `most` of them.
---@param game Game
---@param fight Combat
---@param most integer
local function play(game, fight, most)
  local fighters, swings = fight.fighters, {}
  for _ = 1, most do
    if melee.undecided(fighters) then
      local round, initiative = melee.round(fighters, game:rng())
      fight.round = fight.round + 1
      if most == 1 then
        local values = { round = fight.round, party = initiative[1], foes = initiative[2] }
        game:log(text("Round {round}. Initiative: party {party}, foes {foes}.", values), "title")
      end
      for _, swing in ipairs(round) do
        swings[#swings + 1] = swing
        if most == 1 or swing.left < 1 then
          explain.log(game, fighters, swing)
        end
      end
    end
  end
  fight.swings = {}
  for index = math.max(1, #swings - SWINGS_KEPT + 1), #swings do
    table.insert(fight.swings, explain.record(fighters, swings[index]))
  end
  combat.pair_off(fight)
end

---@param game Game
---@param fight Combat
local function announce_end(game, fight)
  local template = melee.undecided(fight.fighters) and "Still undecided after round {round}."
    or melee.standing(fight.fighters, 1)[1] and "The party wins in round {round}."
    or melee.standing(fight.fighters, 2)[1] and "The foes win in round {round}."
    or "Both sides fall in round {round}."
  game:log(text(template, { round = fight.round }), "title")
end

---@param entries Entry[]
---@param self table
---@param fighters Combatant[]
---@param side integer
local function add_side(entries, self, fighters, side)
  local section = text(side == 1 and "Party" or "Foes") --[[@as Text?]]
  for place, fighter in ipairs(fighters) do
    if fighter.side == side then
      local key = menu.number(#entries + 1)[1] or #entries == 9 and "0" or nil
      local entry = menu.link("fighter:" .. place, key, fighter.name, "orders", { fight = self.fight, who = place })
      local target = fighters[fighter.target]
      local template = fighter.hp < 1 and "{name}, down" or target and "{name} > {target}" or "{name}"
      entry.row = {
        label = text(template, { name = fighter.name, target = target and target.name }),
        value = fighter.hp,
        max = math.max(fighter.hp, fighter.max_hp),
      }
      entry.section, section = section, nil
      entries[#entries + 1] = entry
    end
  end
end

---@param id string
---@param key string
---@param label string
---@param run fun(game: Game, fight: Combat)
---@return Entry
local function order(id, key, label, run)
  return {
    id = id,
    label = text(label),
    keys = { key },
    run = function(game, self)
      run(game, game.state[self.fight])
    end,
  }
end

---@param game Game
---@param fight Combat
local function one_round(game, fight)
  play(game, fight, 1)
  if not melee.undecided(fight.fighters) then
    announce_end(game, fight)
  end
end

---@param game Game
---@param fight Combat
local function to_the_end(game, fight)
  play(game, fight, melee.LONGEST_FIGHT)
  announce_end(game, fight)
end

---@param game Game
---@param fight Combat
local function undo(game, fight)
  for _, fighter in ipairs(fight.fighters) do
    fighter.hp, fighter.target = fighter.stored_hp, nil
  end
  fight.round, fight.swings = fight.stored_round or 0, {}
  combat.pair_off(fight)
  game:log(text("Everyone is back to the hit points last stored."))
end

---@param game Game
local function clear(game)
  game.state.encounter = combat.new()
  game:open("sides")
end

---@param game Game
---@param self table
local function refresh(game, self)
  combat.refresh(game, game.state[self.fight])
end

screen "combat"(menu.screen {
  log = 12,
  resume = refresh,

  enter = function(game, self)
    refresh(game, self)
    if not game.state[self.fight].fighters[1] then
      game:open("sides")
    end
  end,

  entries = function(game, self)
    local fight, entries, here = game.state[self.fight], {}, { fight = self.fight }
    add_side(entries, self, fight.fighters, 1)
    add_side(entries, self, fight.fighters, 2)
    local live, pending = melee.undecided(fight.fighters), combat.is_pending(fight)
    local first = true
    for _, entry in ipairs {
      live and order("round", "r", "One round", one_round),
      live and order("finish", "f", "To the end", to_the_end),
      live and menu.link("odds", "o", text("The odds"), "odds", here),
      #fight.swings > 0 and menu.link("explain", "x", text("Explain"), "swings", here),
      -- Never first: a button still being pressed as the fight ends must not store anything.
      pending and order("apply", "a", "Apply damage", combat.apply),
      pending and order("undo", "u", "Undo damage", undo),
      self.fight == "encounter" and menu.link("sides", "w", text("Who fights"), "sides"),
      self.fight == "encounter" and not pending and #fight.fighters > 0 and order("clear", "n", "New encounter", clear),
      menu.link("dice", "d", text("Dice"), "dice_tray"),
    } do
      if entry then
        -- The focus starts on the first order, so that one button plays round after round.
        entry.side, entry.row, first = first, { selected = first }, false
        entries[#entries + 1] = entry
      end
    end
    return entries
  end,

  view = function(game, self)
    local fight = game.state[self.fight]
    local title = fight.round > 0 and "After round {round}" or self.fight == "duel" and "Duel" or "Encounter"
    local one_sided = fight.round == 0 and not combat.is_pending(fight) and not melee.undecided(fight.fighters)
    return {
      title = text(title, { round = fight.round }),
      one_sided
        and block.text { text("Each side needs someone standing. Pick a fighter to change its side."), color = "dim" },
    }
  end,
})
