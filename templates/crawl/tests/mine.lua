-- packcheck runs these. With a seed, the floors and the dice are the same each time.

test("a careful player rescues the canary", function(t)
  t:start { at = "mine", seed = 1 }
  t:equal(t:facts().hp, 40)
  t:play("berlin-lite:careful", 5000)
  t:equal(t.game.outcome, "won")
end)
