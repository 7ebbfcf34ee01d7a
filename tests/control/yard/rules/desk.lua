for _, name in ipairs { "picked", "picks", "name", "age", "x", "y", "steps", "target" } do
  fact(name) {
    label = name,
    value = function(game)
      return game.state[name]
    end,
  }
end

local function pick(game, id)
  game.state.picked = id
  game.state.picks = (game.state.picks or 0) + 1
  game:log("You pick the " .. id .. ".")
end

screen "desk" {
  actions = function()
    return {
      { id = "apple", label = "Apple", keys = { "1" } },
      { id = "pear", label = "Pear", keys = { "2", "p" } },
      { id = "plum", label = "Plum", keys = { "3" }, disabled = "It is not ripe." },
      { id = "age", label = "Give your age", keys = { "a" }, takes = "number", min = 1, max = 120 },
      { id = "form", label = "Sign the form", keys = { "f" } },
      { id = "book", label = "Read the book", keys = { "b" } },
      { id = "lawn", label = "Go outside", keys = { "g" } },
      { id = "trap", label = "Open the drawer", keys = { "d" } },
      { id = "home", label = "Go home", keys = { "h" } },
    }
  end,
  view = function()
    return { title = "The desk", block.menu {}, block.log { lines = 1 } }
  end,
  act = function(game, _, id, value)
    if id == "age" then
      game.state.age = value
    elseif id == "apple" or id == "pear" then
      pick(game, id)
    elseif id == "trap" then
      error("the drawer is stuck")
    elseif id == "home" then
      game:go(id)
    else
      game:open(id)
    end
  end,
}

screen "form" {
  actions = function()
    return { { id = "sign", label = "Sign", takes = "text" }, { id = "leave", label = "Leave", keys = { "escape" } } }
  end,
  view = function()
    return { block.input { action = "sign", prompt = "Your name", default = "Nobody" } }
  end,
  act = function(game, _, _, value)
    game.state.name = value
    game:close()
  end,
}

screen "book" {
  actions = function()
    return { { id = "shut", label = "Shut the book", keys = { "enter" } } }
  end,
  view = function()
    return { block.text { "First words. " .. ("And so on. "):rep(300) .. "Last words." } }
  end,
  act = function(game)
    game:close()
  end,
}

ending "home" { outcome = "won", "You are home." }
