monster "slime" { name = "slime", glyph = "s", color = "#60d080", hp = "3d6", attack = 6, defense = 1 }

-- A patch changes another pack's definition. `append` adds to a list without replacing it, so that other add-ons
-- can add to it too. `packcheck explain` shows the result, and who set each field.
patch.gauntlet "dataer-ror:classic" {
  waves = append(wave "slimes" { title = "The way out", monster = "slime", count = 2 }),
}
