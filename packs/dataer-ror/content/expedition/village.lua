-- What an expedition has to spend, and what it can be spent on. Five favours, three hours; the purse is as short.

var "hours" { default = 0, doc = "Hours until dusk." }
var "daylight" { default = false, doc = "Whether there is time for another favour." }

var "sharpened" { default = false, doc = "Whether Bjoern has given the sword an edge." }
var "knows_sweep" { default = false, doc = "Whether Barbara has taught the sweep." }
var "knows_headbutt" { default = false, doc = "Whether Barbara has taught the headbutt." }
var "audits_carcasses" { default = false, doc = "Whether Bernd has taught searching." }

var "has_account" { default = false, private = true, doc = "Whether the ledger holds an account." }
var "balance" { default = 0, private = true, doc = "The gold in that account." }
var "withdrawn" { default = 0, private = true, doc = "The gold taken out today." }
var "ledger_fault" { default = "", private = true, doc = "Why the ledger cannot be read, if it cannot." }

-- With no lines and no choices, a scene has its effects and falls through.
scene "morning" {
  set = { expedition = true, hours = 3, daylight = true },
  gold = 20,
  run = function(game)
    game:log(text("It is the mayor's advance. He has kept the jar."), "gold")
  end,
  go = "square",
}

-- Spending in the square, and turning back in the cave, are decisions that need these figures.
stat "health" {
  screen = "cresset:scene",
  label = "Health",
  when = "expedition",
  value = function(game)
    return game:mode() and game.state.fight.hero.hp
  end,
}

stat "coins" {
  screen = "cresset:scene",
  label = "Gold",
  color = "gold",
  when = "expedition",
  value = function(game, self)
    return (game:mode() or self.place == "dataer-ror:square") and game.bag.gold or nil
  end,
}

item "cake" { name = "slice of cake", description = "Heals 50 hp. Iced with your name and two dates." }
item "tonic" { name = "tonic", price = 6, description = "Heals 15 hp and 3 breath. Do not ask what from." }
item "pepper" { name = "pepper pot", price = 8, description = "Stuns every foe for a round, while you act again." }
item "saucepan" { name = "saucepan", price = 20, description = "Defense +1, worn with the handle to the back." }

shop "village_shop" {
  title = "The village shop",
  stock = {
    ware "tonic" { item = "tonic", count = 2 },
    ware "pepper" { item = "pepper", count = 1 },
    ware "saucepan" { item = "saucepan", count = 1 },
  },
}

shop "duty_free" {
  title = "The duty-free",
  stock = {
    ware "tonic" { item = "tonic", count = 2, price = 45 },
    ware "pepper" { item = "pepper", count = 2, price = 60 },
  },
}
