-- The rules of a fight, opened from the battle of any gauntlet that has tactics.

local tactics = require "private.tactics"

local BACK = { { id = "back", label = "Back to the fight", keys = { "escape", "x" } } }

screen "tactics_explained" {
  actions = function()
    return BACK
  end,

  view = function(game)
    local view = {
      title = text("How to fight"),
      block.text { text("A blow does up to 10 times the attack, less 5 times the target's defense.") },
      block.text { text("Tactics marked * cost a breath for each star. It all comes back at the next wave.") },
    }
    for _, tactic in ipairs(tactics.known(game)) do
      if tactic.description then
        view[#view + 1] = block.text { text(tactic.description), speaker = text(tactic.label) }
      end
    end
    view[#view + 1] = block.menu {}
    return view
  end,

  act = function(game)
    game:close()
  end,
}
