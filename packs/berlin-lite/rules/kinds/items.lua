-- What an item does in a crawl. An item may have several of these fields.
local fields = require "private.fields"

extend.item {
  quest = field.boolean { default = false, doc = "Whether it takes no room and cannot be dropped or sold." },
  heals = field.integer { min = 1, doc = "Hp that using it restores. It also cures harmful statuses." },
  grants = field.ref { "status", doc = "A status that using it gives the hero." },
  use = field.func {
    "fun(game: Game, world: CrawlWorld)",
    doc = "Anything else that using it does. It is used up unless this calls `game:refuse`.",
  },
  glow = fields.glow("The light that it gives while it is carried or lies on the floor."),
  burns = field.record {
    doc = "Makes it a light that can be held, set down or thrown, and that burns out.",
    fields = {
      turns = field.integer { min = 1, required = true, doc = "How long it lasts." },
      radius = field.integer { min = 2, max = 20, required = true, doc = "How far it shines while fresh." },
      color = field.color { default = "#ffb060", doc = "The colour of its light, as #rrggbb." },
      sheltered = field.boolean { default = false, doc = "Whether it is proof against snuffing." },
    },
  },
  weapon = field.record {
    doc = "Makes it a weapon.",
    fields = {
      damage = field.integer { min = 1, required = true, doc = "A blow does from 0 to this much." },
      inflicts = fields.affliction("What its blows leave behind."),
      bane = field.string { doc = "Monsters with this tag take double damage." },
      ambush = field.integer { min = 1, default = 2, doc = "A blow on an unaware foe is multiplied by this." },
    },
  },
  wear = field.record {
    doc = "Makes it armour.",
    fields = {
      armor = field.integer { min = 0, required = true, doc = "Each blow taken loses from 0 to this much." },
      stealth = field.integer { default = 0, doc = "Cells taken off the range at which monsters notice the hero." },
    },
  },
  throw = field.record {
    doc = "Makes it a missile.",
    fields = {
      range = field.integer { min = 1, max = 12, default = 7, doc = "How far it flies." },
      radius = field.integer { min = 0, max = 6, default = 0, doc = "How far it bursts from where it lands." },
      damage = field.dice { default = 0, doc = "What it does to each one that it catches." },
      inflicts = fields.affliction("What it leaves on each one that it catches."),
      slays = field.string { doc = "Monsters with this tag die outright." },
      recovered = field.boolean { default = false, doc = "Whether it can be picked up again." },
      lands = field.func {
        "fun(game: Game, world: CrawlWorld, x: integer, y: integer)",
        doc = "Anything else that happens where it lands.",
      },
    },
  },
}
