-- An add-on that listens to every event of the mode, haggles, and adds a monster that always stuns.
local EVENTS = { "spawn", "turn", "damage", "heal", "death", "buy", "arrive", "nightfall", "daybreak", "level" }
for _, name in ipairs(EVENTS) do
  on(name, function(game)
    game.state[name] = (game.state[name] or 0) + 1
  end)
end

on("price", function(game, price)
  if game.state.discount and not price.selling then
    price.amount = price.amount // 10
  end
end)

on("damage", function(game, hit)
  hit.amount = game.state.every_hit or hit.amount
end)

monster "stunner" {
  name = "stunner",
  glyph = "s",
  hp = 999,
  damage = 1,
  speed = 1000,
  inflicts = { status = "stunned" },
}

patch.crawl "crawl" { spawns = append(spawn "stunners" { monster = "stunner", from = 30, weight = 10000 }) }
