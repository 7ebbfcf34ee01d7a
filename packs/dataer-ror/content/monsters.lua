-- The six foes of the original, with its dice.

monster "goblin" { name = "goblin", glyph = "g", color = "#7fbf5f", attack = "1d4+5", defense = "1d4+3", hp = "1d7+6" }
monster "ogre" { name = "ogre", glyph = "O", color = "#d0a060", attack = "1d6+7", defense = "1d5+4", hp = "1d9+8" }
monster "bat" { name = "bat", glyph = "b", color = "#b090d0", attack = "1d3+4", defense = "1d8+7", hp = "1d2+1" }
monster "orc" { name = "orc", glyph = "o", color = "#60b090", attack = "1d6+7", defense = "1d8+7", hp = "1d10+9" }
monster "spider" { name = "spider", glyph = "s", color = "#c0c8d8", attack = "1d4+5", defense = "1d6+5", hp = "1d9+8" }

monster "dragon" {
  name = "dragon",
  glyph = "D",
  color = "#ff7050",
  attack = "1d7+8",
  defense = "1d7+6",
  hp = "1d100+99",
}
