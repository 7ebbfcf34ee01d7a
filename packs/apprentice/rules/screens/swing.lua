-- One swing with every step of the sum, and the same account of the swings of a round.

local combat = require "private.combat"
local explain = require "private.explain"
local melee = require "melee"
local menu = require "private.menu"

---@param game Game
---@param self table
---@param roll integer? A d20 rolled at the table.
local function swing(game, self, roll)
  local fight = game.state[self.fight]
  local swung = melee.swing(fight.fighters, self.from, self.at, game:rng(), roll)
  fight.swings, self.damage = { explain.record(fight.fighters, swung) }, swung.damage or 0
  explain.log(game, fight.fighters, swung)
end

---Takes the last swing back and repeats it with the player's own die.
---@param game Game
---@param self table
---@param roll integer
local function overrule(game, self, roll)
  local defender = game.state[self.fight].fighters[self.at]
  defender.hp = defender.hp + self.damage
  swing(game, self, roll)
end

screen "swing"(menu.screen {
  enter = function(game, self)
    swing(game, self)
  end,

  entries = function(game, self)
    local fight = game.state[self.fight]
    local defender = fight.fighters[self.at]
    return {
      { id = "again", label = text("Swing again"), keys = { "s" }, side = true, run = swing },
      {
        id = "reply",
        label = text("Swing back"),
        keys = { "b" },
        disabled = defender.hp < 1 and text("{name} is down.", { name = defender.name }),
        run = function(acting, acted)
          acted.from, acted.at = acted.at, acted.from
          swing(acting, acted)
        end,
      },
      {
        id = "roll",
        label = text("Use my own d20"),
        keys = { "m" },
        takes = "number",
        min = 1,
        max = 20,
        run = overrule,
      },
      combat.is_pending(fight) and {
        id = "apply",
        label = text("Apply damage"),
        keys = { "a" },
        run = function(acting, acted)
          combat.apply(acting, acting.state[acted.fight])
          acting:close()
        end,
      },
    }
  end,

  view = function(game, self)
    local view = { title = text("One swing") }
    explain.show(view, game.state[self.fight].swings[1])
    return view
  end,
})

screen "swings"(menu.screen {
  entries = function()
    return {}
  end,

  view = function(game, self)
    local view = { title = text("The latest swings") }
    for _, record in ipairs(game.state[self.fight].swings) do
      explain.show(view, record)
    end
    return view
  end,
})
