-- `packcheck sim` on this folder tells how often a bot wins, so you can tune these figures without playing.

monster "toad" { name = "toad", glyph = "t", color = "#70b050", hp = "2d6+8", attack = 6, defense = 2 }

-- `base` inherits every field that is not given.
monster "troll" { base = "toad", name = "troll", glyph = "T", hp = 150, attack = 11 }

gauntlet "underneath" {
  hero = { hp = 60, attack = 10, defense = 8 },
  rest = "2d6",
  waves = {
    wave "shallows" { title = "The shallows", monster = "toad", count = 3 },
    wave "lair" { title = "The troll's lair", monster = "troll" },
  },
  won = "crossed",
  lost = "eaten",
}
