-- The first-edition attack tables. Each is given by its column for armour class 10; lib/to_hit.lua has the rest.

hit_table "cleric_table" {
  name = "cleric",
  rolls = { [1] = 10, [4] = 8, [7] = 6, [10] = 4, [13] = 2, [16] = 0, [19] = -1 },
}

hit_table "fighter_table" {
  name = "fighter",
  rolls = { [0] = 11, [1] = 10, [3] = 8, [5] = 6, [7] = 4, [9] = 2, [11] = 0, [13] = -2, [15] = -4, [17] = -6 },
}

hit_table "magic_user_table" {
  name = "magic-user",
  rolls = { [1] = 11, [6] = 9, [11] = 6, [16] = 3, [21] = 1 },
}

hit_table "thief_table" {
  name = "thief",
  rolls = { [1] = 11, [5] = 9, [9] = 6, [13] = 4, [17] = 2, [21] = 0 },
}

hit_table "monster_table" {
  name = "monster",
  rolls = { [0] = 11, [1] = 9, [2] = 6, [4] = 5, [6] = 3, [8] = 2, [10] = 0, [12] = -1, [14] = -2, [16] = -3 },
  one_minus = 10,
  one_plus = 8,
}
