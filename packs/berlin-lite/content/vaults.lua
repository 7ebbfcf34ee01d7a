-- Places drawn by hand. They are turned and mirrored at random, and joined to the floor through their doors.

vault "strongroom" {
  rows = {
    "#########",
    "#$.$#...#",
    "#.!.+.m.+",
    "#$..#.^.#",
    "#########",
  },
}

vault "cistern" {
  rows = {
    "###+###",
    "#.....#",
    "#.~~~.#",
    "+.~!~.+",
    "#.~~~.#",
    "#..m..#",
    "###+###",
  },
}

vault "guardroom" {
  rows = {
    "#########",
    "#g.=...$#",
    "#..=.*..+",
    "#!.=....#",
    "#..+...$#",
    "#########",
  },
  legend = { g = "slinger", ["*"] = "brazier" },
}

vault "mushroom_bed" {
  rows = {
    ' ..""".. ',
    '."p"$"p".',
    '.""$!$"".',
    '."p"$"p".',
    ' ..""".. ',
  },
  legend = { p = "puffball" },
}

vault "chapel" {
  rows = {
    "#######",
    "#*._.*#",
    "#.,,,.#",
    "#.,,,.#",
    "#..m..#",
    "###+###",
  },
  legend = { _ = "shrine", ["*"] = "grave_light" },
}

vault "gallery" {
  rows = {
    "###########",
    "#G...G...$#",
    "+.,,,,,,.!#",
    "#....^...$#",
    "###########",
  },
  legend = { G = "gargoyle" },
}

-- These three are placed exactly once; see `uniques` in crawl.lua.

vault "cell" {
  rows = {
    "#########",
    "#...=...#",
    "#.P.=.k.+",
    "#...+...#",
    "#########",
  },
  legend = { P = "pim", k = "skulk" },
}

vault "bell_loft" {
  rows = {
    "#########",
    "#b.....b#",
    "#..,C,..+",
    "#$..G..$#",
    "#########",
  },
  legend = { C = "clapper", G = "gargoyle", b = "bat" },
}

vault "cold_hearth" {
  rows = {
    "#############",
    "##*.......*##",
    "#...#...#...#",
    "+.,,,,,,,B.$#",
    "#...#...#...#",
    "##*.......*##",
    "#############",
  },
  legend = { B = "wick_eater", ["*"] = "grave_light" },
}
