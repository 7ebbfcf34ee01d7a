-- Fighters improve at every level, not every other. A map is patched key by key.
patch.hit_table "apprentice:fighter_table" { rolls = { [2] = 9, [4] = 7, [6] = 5, [8] = 3 } }

-- Monks fight as thieves.
patch.subclass "apprentice:monk" { hit_table = "apprentice:thief_table" }

-- A new class with a table and a weapon of its own, and a new subclass.
hit_table "commoner_table" { name = "commoner", rolls = { [0] = 12, [10] = 11 } }
weapon "pitchfork" { name = "pitchfork", damage = "1d4+1" }
class "commoner" { name = "commoner", hit_table = "commoner_table", hit_die = 4, weapon = "pitchfork" }
subclass "witch" { name = "witch", class = "apprentice:magic_user" }
