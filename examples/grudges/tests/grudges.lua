-- These need no campaign of their own: they send the events that any mode would.

local function blow(game, source, target, amount)
  return game:emit("damage", { source = source, target = target, amount = amount, cause = "test" }).amount
end

test("only a foe that has hurt the hero is hit harder, and settles a grudge", function(t)
  t:start { seed = 1 }
  t:arrange(function(game)
    local hero, foe = { kind = "hero", hp = 9, max_hp = 9 }, { kind = "foe", hp = 9, max_hp = 9 }
    t:equal(blow(game, hero, foe, 8), 8)
    game:emit("death", { source = hero, target = foe })
    t:equal(game.vars.resolve, 0)
    blow(game, foe, hero, 1)
    t:equal(blow(game, hero, foe, 8), 10)
    game:emit("death", { source = hero, target = foe })
    t:equal(game.vars.resolve, 1)
  end)
end)
