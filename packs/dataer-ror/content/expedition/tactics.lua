-- What the hero can do on an expedition, besides strike.

local fight = require "fight"

tactic "guard" {
  label = "Guard",
  keys = { "g" },
  summary = "defense +4",
  description = "Defense +4 this round, attack +3 on your next blow, and 1 breath back. It blunts every trick.",
  run = function(game, hero)
    hero.guard, hero.edge = 4, 3
    fight.breathe(game, 1)
    game:log(text("You get behind the shield."), "accent")
  end,
}

tactic "heave" {
  label = "Heave",
  keys = { "v" },
  summary = "attack +5",
  description = "One blow at attack +5.",
  breath = 1,
  aimed = true,
  run = function(game, hero, foe)
    fight.strike(game, hero, foe, 5)
  end,
}

tactic "sweep" {
  label = "Sweep",
  keys = { "s" },
  summary = "all foes",
  description = "A blow at every foe, at attack -3.",
  when = "knows_sweep",
  breath = 2,
  run = function(game, hero)
    -- The first blow would use up the edge, so it is given to each as a bonus instead.
    local bonus = (hero.edge or 0) - 3
    hero.edge = nil
    game:log(text("You hold the sword out and turn round."), "accent")
    for _, foe in ipairs(fight.living(game)) do
      fight.strike(game, hero, foe, bonus)
    end
  end,
}

tactic "headbutt" {
  label = "Headbutt",
  keys = { "b" },
  summary = "stuns",
  description = "A sure 6 to 15 damage past any armour, and the foe loses its turn.",
  when = "knows_headbutt",
  breath = 1,
  aimed = true,
  run = function(game, hero, foe)
    game:log(text("You use your head."), "accent")
    foe.stunned = true
    fight.hurt(game, hero, foe, game:roll("1d10+5"), "headbutt")
  end,
}

tactic "eat" {
  label = "Cake",
  keys = { "c" },
  summary = "+50 hp",
  description = "Heals 50 hp. The foes do not wait.",
  item = "cake",
  run = function(game, hero)
    game:log(text("Cake! You regain {gained} hp.", { gained = fight.heal(game, hero, 50) }), "good")
  end,
}

tactic "drink" {
  label = "Tonic",
  keys = { "d" },
  summary = "hp, breath",
  description = "Heals 15 hp and 3 breath, and you act again.",
  item = "tonic",
  quick = true,
  run = function(game, hero)
    fight.breathe(game, 3)
    game:log(text("It tastes of pond. You regain {gained} hp.", { gained = fight.heal(game, hero, 15) }), "good")
  end,
}

tactic "season" {
  label = "Pepper",
  keys = { "p" },
  summary = "stuns all",
  description = "Every foe loses its turn, and you act again.",
  item = "pepper",
  quick = true,
  run = function(game)
    game:log(text("You season to taste."), "accent")
    for _, foe in ipairs(fight.living(game)) do
      foe.stunned = true
    end
  end,
}
