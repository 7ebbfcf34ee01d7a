-- Three plain policies. Each only ever strikes, and leaves the story to chance.

local fight = require "fight"

---Makes a bot's `choose` that strikes the living foe of the highest rank. Ties go to the lowest slot.
---@param rank fun(foe: Fighter): integer
---@return fun(game: Game): string?
local function striker(rank)
  return function(game)
    if game:screen().screen ~= "dataer-ror:battle" then
      return nil
    end
    local best
    for _, foe in ipairs(fight.living(game)) do
      if not best or rank(foe) > rank(best) then
        best = foe
      end
    end
    return "attack:" .. best.slot
  end
end

bot "first" {
  choose = striker(function(foe)
    return -foe.slot
  end),
}

bot "strongest" {
  choose = striker(function(foe)
    return foe.attack
  end),
}

bot "weakest" {
  choose = striker(function(foe)
    return -foe.hp
  end),
}
