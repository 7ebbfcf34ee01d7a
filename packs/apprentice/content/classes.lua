class "fighter" { name = "fighter", hit_table = "fighter_table", hit_die = 10, weapon = "long_sword" }
class "cleric" { name = "cleric", hit_table = "cleric_table", hit_die = 8, weapon = "mace" }
class "magic_user" { name = "magic-user", hit_table = "magic_user_table", hit_die = 4, weapon = "dagger" }
class "thief" { name = "thief", hit_table = "thief_table", hit_die = 6, weapon = "short_sword" }
class "monster" { name = "monster", hit_table = "monster_table", hit_die = 8, weapon = "claws", monstrous = true }

subclass "paladin" { name = "paladin", class = "fighter" }
subclass "ranger" { name = "ranger", class = "fighter", hit_die = 8 }
subclass "bard" { name = "bard", class = "fighter", hit_die = 6 }
subclass "barbarian" { name = "barbarian", class = "fighter", hit_die = 12 }
subclass "cavalier" { name = "cavalier", class = "fighter" }
subclass "druid" { name = "druid", class = "cleric" }
subclass "monk" { name = "monk", class = "cleric", hit_die = 4 }
subclass "illusionist" { name = "illusionist", class = "magic_user" }
subclass "assassin" { name = "assassin", class = "thief" }
