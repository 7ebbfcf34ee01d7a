-- The fight is kept in game.state, not on its screen, so these still hold at the ending.

fact "hp" {
  label = "Health",
  value = function(game)
    return game.state.fight and game.state.fight.hero.hp
  end,
}

fact "gold" {
  label = "Gold",
  score = true,
  value = function(game)
    return game.bag.gold
  end,
}

fact "wave" {
  label = "Wave",
  progress = true,
  value = function(game)
    return game.state.fight and game.state.fight.wave
  end,
}

fact "cause" {
  label = "Killed by",
  value = function(game)
    return game.state.fight and game.state.fight.cause
  end,
}
