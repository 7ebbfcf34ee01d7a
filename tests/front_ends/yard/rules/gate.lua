screen "gate" {
  actions = function()
    return {
      { id = "enter", label = "Walk in", keys = { "1" } },
      { id = "climb", label = "Climb the wall", keys = { "2" }, disabled = "It is too high." },
      { id = "sign", label = "Sign the book", keys = { "3" } },
      { id = "knock", label = "Knock", keys = { "k" }, takes = "number", min = 1, max = 9 },
      { id = "jam", label = "Jam the lock", keys = { "j" }, hint = false },
    }
  end,
  view = function(game)
    return {
      title = "The gate",
      block.art { "|=|=|\n|=|=|", description = "An iron gate." },
      block.text { "Who goes \27[31mthere? 龍龍 end", speaker = "Guard" },
      block.menu {},
      block.stats { side = true, { label = "Knocks", value = game.state.knocks or 0 } },
    }
  end,
  act = function(game, _, id, value)
    if id == "knock" then
      game.state.knocks = value
      game:log(text("You knock {n|once|# times}.", { n = value }))
    elseif id == "jam" then
      -- Backtracks for years inside one C call, so only ending the process stops it.
      game:log(tostring(("a"):rep(60):find(("a*"):rep(30) .. "b")))
    else
      game:open(id == "sign" and "book" or "court")
    end
  end,
}

screen "book" {
  actions = function()
    return {
      { id = "name", label = "Write", takes = "text" },
      { id = "leave", label = "Leave it", keys = { "escape" } },
    }
  end,
  view = function()
    return { title = "The book", block.input { action = "name", prompt = "Your name?", default = "Nobody" } }
  end,
  act = function(game, _, id, name)
    if id == "name" then
      game:log(text("Signed: {name}.", { name = name }))
    end
    game:close()
  end,
}
