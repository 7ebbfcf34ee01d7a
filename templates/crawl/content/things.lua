monster "rat" { name = "rat", glyph = "r", color = "#a08060", hp = "1d4+1", damage = "1d3", xp = 1 }

-- `base` inherits every field that is not given.
monster "kobold" { base = "rat", name = "kobold", glyph = "k", hp = "2d4+5", damage = "1d6", hands = true, xp = 3 }

item "pick" { name = "pick", glyph = ")", weapon = { damage = 8 } }
item "pasty" { name = "pasty", glyph = "%", color = "#d0a050", heals = 15 }
item "canary" { name = "canary", glyph = "v", color = "#ffe040", quest = true }
