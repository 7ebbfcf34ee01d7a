-- The clock of an expedition's morning.

local village = {}

---The `run` of each favour that takes an hour. Favours are offered `when = "daylight"`.
---@param game Game
function village.spend_hour(game)
  game.vars.hours = game.vars.hours - 1
  game.vars.daylight = game.vars.hours > 0
end

return village
