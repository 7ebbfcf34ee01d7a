-- Classic: the original rules exactly. The mode's defaults for loot and rest are the original's too.

gauntlet "classic" {
  hero = { hp = 100, attack = 10, defense = 10 },
  waves = {
    wave "goblins" { monster = "goblin", count = 4, title = "Goblins", art = "art/goblins.txt", scene = "porch" },
    wave "ogres" { monster = "ogre", count = 3, title = "Ogres", art = "art/ogres.txt", scene = "kitchen" },
    wave "bats" { monster = "bat", count = 6, title = "Bats", art = "art/bats.txt", scene = "belfry" },
    wave "orcs" { monster = "orc", count = 2, title = "Orcs", art = "art/orcs.txt", scene = "checkpoint" },
    wave "spiders" { monster = "spider", count = 6, title = "Spiders", art = "art/spiders.txt", scene = "webs" },
    wave "lair" { monster = "dragon", title = "The dragon", art = "art/dragon.txt", scene = "hoard" },
  },
  -- `--start classic` is fights alone. Through the story, each scene is told once, however often one dies.
  skip_scene = function(game, number)
    return not game.vars.story_told or number <= game.vars.deepest
  end,
  won = "victory",
  lost = "death",
}

on("wave", function(game, wave)
  game.vars.deepest = math.max(game.vars.deepest, wave.number)
end)

-- Dying starts Classic again at the first fight, so that fight needs a way out.
action "retire" {
  screen = "battle",
  label = "Back to the title",
  keys = { "t" },
  unless = "expedition",
  when = function(game)
    local fight = game.state.fight
    return fight.round == 0 and fight.wave == 1 and game.vars.story_told and game.vars.deaths > 0
  end,
  run = function(game)
    game.state.fight = nil
    game:leave("title")
  end,
}
