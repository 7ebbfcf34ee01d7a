-- packcheck runs these. With a seed, the dice fall the same way each time.

test("a hero who never strikes is eaten", function(t)
  t:start { at = "underneath", seed = 1 }
  t:sees("Toad")
  while t:can("pass") do
    t:act("pass")
  end
  t:equal(t.game.outcome, "lost")
end)
