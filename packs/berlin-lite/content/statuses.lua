-- Statuses are data: the mode adds up their fields.
status "poisoned" { name = "poisoned", color = "good", turns = 6, damage = 1, harmful = true }
status "burning" { name = "burning", color = "bad", turns = 3, damage = 3, harmful = true }
status "webbed" { name = "webbed", turns = 5, speed = -50, harmful = true }
status "corroded" { name = "corroded", turns = 25, armor = -3, harmful = true }
status "stunned" { name = "stunned", turns = 1, helpless = true, harmful = true }
status "dazzled" { name = "dazzled", color = "gold", turns = 4, helpless = true, harmful = true }

status "hasted" { name = "hasted", color = "magic", turns = 24, speed = 100 }
status "ironclad" { name = "ironclad", color = "accent", turns = 30, armor = 8 }
status "owl_eyed" { name = "owl-eyed", color = "magic", turns = 250, night_sight = 6 }
status "shrouded" { name = "shrouded", color = "dim", turns = 15, stealth = 20 }
status "blessed" { name = "blessed", color = "gold", turns = 200, might = 4 }
