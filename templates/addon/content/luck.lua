-- A hook runs each time its event happens, and may change it.
on("damage", function(game, hit)
  -- What changes during play belongs in game.state, which is saved; a local of this file is not.
  if hit.target.kind == "hero" and hit.amount >= hit.target.hp and not game.state.luck_spent then
    game.state.luck_spent = true
    hit.amount = hit.target.hp - 1
    game:log("Your luck holds, just this once.", "good")
  end
end)
