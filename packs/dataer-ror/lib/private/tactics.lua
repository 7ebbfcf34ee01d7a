-- Which of a gauntlet's tactics the hero has.

local tactics = {}

---The tactics whose condition holds and whose item is carried, affordable or not.
---@param game Game
---@return table[]
function tactics.known(game)
  local known = {}
  for _, id in ipairs(game:def(game.state.fight.gauntlet).tactics) do
    local tactic = game:def(id)
    if (not tactic.when or game:holds(tactic.when)) and (not tactic.item or game.bag:count(tactic.item) > 0) then
      known[#known + 1] = tactic
    end
  end
  return known
end

return tactics
