-- The main menu.

local combat = require "private.combat"
local menu = require "private.menu"
local settings = require "private.settings"

on("start", function(game)
  game.state.rolls, game.state.encounter, game.state.duel = {}, combat.new(), combat.new()
  game.state.changes = 0
  game.state.settings_problem = settings.load(game)
end)

screen "desk"(menu.screen {
  back = false,

  entries = function(game)
    local rosters = menu.link("rosters", "r", text("Rosters"), "rosters")
    rosters.row = { value = game.state.settings.roster }
    local encounter, round =
      menu.link("encounter", "e", text("Encounter"), "combat", { fight = "encounter" }), game.state.encounter.round
    encounter.row = { value = round > 0 and text("round {round}", { round = round }) or nil }
    return {
      menu.link("dice", "d", text("Dice"), "dice_tray"),
      menu.link("characters", "c", text("Characters"), "characters"),
      menu.link("new", "n", text("New character"), "new_character"),
      menu.link("duel", "s", text("One swing, or a duel"), "duellists"),
      encounter,
      rosters,
      menu.link("tables", "t", text("Attack tables"), "tables"),
      menu.link("subclasses", "u", text("Subclasses"), "subclasses"),
    }
  end,

  view = function(game)
    local problem = game.state.settings_problem
    return {
      title = text("Apprentice"),
      block.text { text("After Dungeon Master's Apprentice by Ernie Negus, 1986."), color = "dim" },
      problem and block.text { problem, color = "bad" } or false,
    }
  end,
})
