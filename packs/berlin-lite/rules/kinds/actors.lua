-- What lives in a crawl: the mode's fields on monsters, their behaviors, and statuses.
local fields = require "private.fields"

kind "behavior" {
  doc = "One habit of a monster. A monster lists any number of them.",
  fields = {
    description = field.text { doc = "What a player is told on looking at a monster that has it." },
    uses = field.list { field.string {}, doc = "Fields that a monster with this behavior must have." },
    act = field.func {
      "fun(game: Game, world: CrawlWorld, monster: CrawlActor): boolean?",
      doc = "Offered each of the monster's turns. Returns true if it used the turn.",
    },
    on_wake = field.func {
      "fun(game: Game, world: CrawlWorld, monster: CrawlActor)",
      doc = "Runs when the monster notices the hero.",
    },
    on_hit = field.func {
      "fun(game: Game, world: CrawlWorld, monster: CrawlActor, hit: CrawlHit)",
      doc = "Runs after the monster has struck the hero, even for no damage.",
    },
    on_hurt = field.func {
      "fun(game: Game, world: CrawlWorld, monster: CrawlActor, hit: CrawlHit)",
      doc = "Runs before the monster loses hp, and may change `hit.amount`.",
    },
    on_death = field.func {
      "fun(game: Game, world: CrawlWorld, monster: CrawlActor)",
      doc = "Runs once the monster is off the map.",
    },
  },
}

kind "status" {
  doc = "A passing condition of the hero or a monster.",
  fields = {
    name = field.text { required = true, doc = 'An adjective, such as "poisoned".' },
    color = field.color { default = "warn", doc = "The colour of that word." },
    turns = field.integer { min = 1, max = 1000, required = true, doc = "How many of the bearer's turns it lasts." },
    harmful = field.boolean { default = false, doc = "Whether healing items cure it." },
    damage = field.integer { min = 0, default = 0, doc = "Hp lost each turn." },
    speed = field.integer { min = -90, max = 300, default = 0, doc = "Added to the bearer's speed." },
    armor = field.integer { default = 0, doc = "Added to the bearer's armour." },
    might = field.integer { default = 0, doc = "Added to the most that the bearer's blows can do." },
    stealth = field.integer { default = 0, doc = "Cells taken off the range at which monsters notice the hero." },
    night_sight = field.integer { min = 0, default = 0, doc = "Cells added to how far the hero sees without light." },
    helpless = field.boolean { default = false, doc = "Whether the bearer's turns are lost." },
  },
  check = function(status, fail)
    if status.helpless and status.turns > 20 then
      fail("turns", "a status that leaves its bearer helpless may last 20 turns at most")
    end
  end,
}

extend.monster {
  damage = field.dice { default = 0, doc = "In a crawl, what its blow does before armour." },
  armor = field.integer { min = 0, default = 0, doc = "Each blow against it loses from 0 to this much." },
  speed = field.integer { min = 0, max = 1000, default = 100, doc = "At 200 it has two turns to the hero's one." },
  xp = field.integer { min = 0, default = 0, doc = "Experience for killing it." },
  proper = field.boolean { default = false, doc = 'Whether its name stands without "the".' },
  hands = field.boolean { default = false, doc = "Whether it opens doors." },
  tags = field.list { field.string {}, doc = 'Words that weapons and missiles can name, such as "werewolf".' },
  behaviors = field.list {
    field.ref { "behavior" },
    doc = "Each is offered its turn, in order. If none takes it, it chases the hero and strikes.",
  },
  inflicts = fields.affliction("What its blows and missiles leave behind."),
  missile = field.record {
    doc = "What it shoots, for the behavior `archer`.",
    fields = {
      name = field.text { required = true, doc = 'With its article, such as "a stone".' },
      damage = field.dice { required = true, doc = "What it does before armour." },
      range = field.integer { min = 2, max = 12, default = 6, doc = "How far it flies." },
      glyph = field.glyph { default = "*", doc = "How it looks in flight." },
    },
  },
  summons = field.ref { "monster", doc = "What it calls up, for the behavior `summoner`." },
  night_form = field.ref { "monster", doc = "What it becomes at nightfall, until dawn." },
  glow = fields.glow("The light that it gives off."),
  coins = field.dice { default = 0, doc = "Coins that it leaves when it dies." },
  drops = field.ref { "item", doc = "An item that it leaves when it dies." },
  talk = field.place { doc = "Makes it a peaceful person: walking into it opens this scene or shop." },
}
