-- packcheck runs these. With a seed, the floors and the dice are the same each time.

test("the way down from the top floor can be found", function(t)
  t:start { at = "mine", seed = 1 }
  t:equal(t:facts().depth, 0)
  t:play("berlin-lite:careful", 2000)
  t:expect(t:facts().farthest > 0, "the bot never left the top floor")
end)
