-- packcheck runs these.

test("only the first killing blow is survived", function(t)
  t:start { at = "dataer-ror:classic", seed = 1 }
  t:arrange(function(game)
    local hero = { kind = "hero", hp = 5, max_hp = 20 }
    t:equal(game:emit("damage", { target = hero, amount = 9, cause = "test" }).amount, 4)
    t:equal(game:emit("damage", { target = hero, amount = 9, cause = "test" }).amount, 9)
  end)
end)
