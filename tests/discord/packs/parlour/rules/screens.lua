-- The desk writes down each move, so that a test can see which were made and in what order.
screen "desk" {
  enter = function(game)
    game.state.trail = game.state.trail or ""
  end,
  actions = function()
    return {
      { id = "a", label = "Letter a", keys = { "a" } },
      { id = "b", label = "Letter b", keys = { "b" } },
      { id = "name", label = "Sign", takes = "text" },
      { id = "count", label = "Count", takes = "number", min = 1, max = 9 },
      { id = "locked", label = "Locked", disabled = "It is locked." },
      { id = "shelves", label = "Shelves" },
      { id = "remember", label = "Remember" },
      { id = "recall", label = "Recall" },
      { id = "fail", label = "Fail" },
      { id = "hang", label = "Hang" },
      { id = "lose", label = "Lose" },
    }
  end,
  view = function(game)
    return { title = "The desk", block.text { "[" .. game.state.trail .. "]" } }
  end,
  act = function(game, _, id, value)
    if id == "shelves" then
      game:open "shelves"
    elseif id == "lose" then
      game:go "grave"
    elseif id == "remember" then
      game:store("note", game.state.trail)
    elseif id == "recall" then
      game.state.trail = "recalled " .. (game:document "note" or "nothing")
    elseif id == "fail" then
      error "the desk collapses"
    elseif id == "hang" then
      string.find(("a"):rep(60), ("a*"):rep(60) .. "b")
    else
      game.state.trail = game.state.trail .. (value or id)
    end
  end,
}

screen "shelves" {
  actions = function()
    local actions = {}
    for i = 1, 45 do
      actions[i] = { id = ("book"):rep(30) .. i, label = "Book " .. i .. "." .. (" Long"):rep(20), number = i }
    end
    return actions
  end,
  view = function()
    return { title = "The shelves" }
  end,
  act = function(game, _, _, _, action)
    game.state.trail = game.state.trail .. action.number
    game:close()
  end,
}
