-- Any text is refused with a column inside it, or is dice that roll within their range, the same either way.
local core = require "core"
local dice = require "dice"

return function(text)
  local roll, problem, column = dice.parse(text)
  if not roll then
    assert(type(problem) == "string" and column >= 1 and column <= #text + 1)
    return
  end
  local least, most = dice.range(roll)
  local total = dice.roll(roll, core.rng(1))
  assert(math.type(total) == "integer" and least <= total and total <= most)
  assert(dice.detail(roll, core.rng(1)) == total)
end
