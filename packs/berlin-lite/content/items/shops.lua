-- A monster whose `talk` is a shop is a vendor. Wares keep their order, which gives them their numbers.

shop "stall" {
  title = "Marta's stall",
  buys = true,
  stock = {
    ware "torch" { item = "torch" },
    ware "healing" { item = "healing" },
    ware "map" { item = "map" },
    ware "silver" { item = "silver" },
    ware "knife" { item = "knife" },
    ware "owl_drops" { item = "owl_drops" },
    ware "smoke_pot" { item = "smoke_pot" },
    ware "lantern" { item = "lantern" },
    ware "leather" { item = "leather", count = 1 },
    ware "sword" { item = "sword", count = 1 },
  },
}

shop "barrow" {
  title = "The pedlar's barrow",
  buys = true,
  stock = {
    ware "torch" { item = "torch" },
    ware "healing" { item = "healing" },
    ware "map" { item = "map" },
    ware "silver" { item = "silver" },
    ware "firepot" { item = "firepot" },
    ware "flash_powder" { item = "flash_powder" },
    ware "hearth_salt" { item = "hearth_salt" },
    ware "leather" { item = "leather", count = 1 },
    ware "soot_cloak" { item = "soot_cloak", count = 1 },
    ware "sword" { item = "sword", count = 1 },
  },
}

shop "forge" {
  title = "The tinker's forge",
  buys = true,
  stock = {
    ware "torch" { item = "torch" },
    ware "healing" { item = "healing" },
    ware "lantern" { item = "lantern" },
    ware "silver" { item = "silver" },
    ware "quicksilver" { item = "quicksilver" },
    ware "ironbark" { item = "ironbark" },
    ware "hearth_salt" { item = "hearth_salt" },
    ware "mail" { item = "mail", count = 1 },
    ware "maul" { item = "maul", count = 1 },
    ware "axe" { item = "axe", count = 1 },
  },
}

monster "marta" {
  name = "Marta the vendor",
  proper = true,
  glyph = "V",
  color = "gold",
  description = "She sells to anyone who looks likely to come back.",
  glow = { radius = 4, color = "#b08040" },
  talk = "stall",
}

monster "pedlar" {
  base = "marta",
  name = "pedlar",
  proper = false,
  description = "Nothing down here troubles him. He will not say why.",
  talk = "barrow",
}

monster "tinker" {
  base = "pedlar",
  name = "tinker",
  description = "She mends what the last customers no longer need.",
  talk = "forge",
}
