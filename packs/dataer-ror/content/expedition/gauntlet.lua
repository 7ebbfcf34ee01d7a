-- Expedition: Classic's cave, with tactics for the hero and tricks for the foes.

gauntlet "expedition" {
  base = "classic",
  hero = { breath = 3 },
  tactics = { "guard", "heave", "sweep", "headbutt", "eat", "drink", "season" },
  rest = "1d20+29",
  waves = {
    edit("goblins", { monster = "sly_goblin" }),
    edit("ogres", { monster = "sly_ogre" }),
    edit("bats", { monster = "sly_bat" }),
    edit("orcs", { monster = "sly_orc" }),
    edit("spiders", { monster = "sly_spider" }),
    edit("lair", { monster = "sly_dragon" }),
  },
  -- Its scenes hold decisions, so all but the first are told every time.
  skip_scene = function(game, number)
    return number == 1 and game.vars.deaths > 0
  end,
}

monster "sly_goblin" { base = "goblin", tricks = { "pilfer" } }
monster "sly_ogre" { base = "ogre", tricks = { "smash" } }
monster "sly_bat" { base = "bat", tricks = { "shriek" } }
monster "sly_orc" { base = "orc", tricks = { "drill" } }
monster "sly_spider" { base = "spider", tricks = { "venom" } }
monster "sly_dragon" { base = "dragon", tricks = { "fire" } }

-- `--start` may come here by way of no scene at all.
on("enter", function(game, entered)
  if entered.place == "dataer-ror:expedition" or entered.place == "dataer-ror:classic" then
    game.vars.expedition = entered.place == "dataer-ror:expedition"
  end
end)

on("spawn", function(game, spawned)
  local hero = spawned.actor
  if hero.kind == "hero" then
    hero.attack = hero.attack + (game.vars.sharpened and 3 or 0)
    hero.defense = hero.defense + game.bag:count("saucepan")
  end
end)

on("loot", function(game, loot)
  if game.vars.audits_carcasses then
    loot.amount = loot.amount + 5
    if game:rng():chance(1, 10) then
      game.bag:add("tonic", 1)
      game:log(text("It had swallowed a tonic."), "gold")
    end
  end
end)
