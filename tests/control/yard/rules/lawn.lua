local ROWS = {
  "##############################",
  "#............................#",
  "#.#..........................#",
  "#.#..........................#",
  "##############################",
}

local DOG = { x = 20, y = 1, seen_from = 8 }

local ACTIONS = {
  { id = "east", label = "East", keys = { "right", "kp6", "l" }, group = "Move", dx = 1, dy = 0 },
  { id = "west", label = "West", keys = { "left", "kp4" }, group = "Move", dx = -1, dy = 0 },
  { id = "north", label = "North", keys = { "up", "kp8" }, group = "Move", dx = 0, dy = -1 },
  { id = "south", label = "South", keys = { "down", "kp2" }, group = "Move", dx = 0, dy = 1 },
  { id = "southeast", label = "Southeast", keys = { "kp3" }, group = "Move", dx = 1, dy = 1 },
  { id = "travel", label = "Travel", takes = "cell" },
  { id = "throw", label = "Throw", keys = { "t" }, takes = "cell" },
  { id = "pet", label = "Pet the dog" },
  { id = "inside", label = "Go inside", keys = { "i" } },
}

screen "lawn" {
  enter = function(game)
    game.state.x, game.state.y, game.state.steps = 1, 1, 0
  end,
  actions = function()
    return ACTIONS
  end,
  view = function(game)
    local state = game.state
    local dog = { x = DOG.x, y = DOG.y, glyph = "d", label = "dog", kind = "foe", action = "pet" }
    return {
      block.map {
        rows = ROWS,
        viewer = { x = state.x, y = state.y },
        action = "travel",
        things = { { x = state.x, y = state.y, glyph = "@", kind = "hero" }, state.x >= DOG.seen_from and dog },
      },
    }
  end,
  act = function(game, _, id, cell, action)
    local state = game.state
    if action.dx then
      state.x, state.y, state.steps = state.x + action.dx, state.y + action.dy, state.steps + 1
    elseif id == "travel" then
      state.x, state.y = cell.x, cell.y
    elseif id == "throw" then
      state.target = cell.x .. "," .. cell.y
      game:effect { type = "missile", from = { x = state.x, y = state.y }, to = cell, glyph = "*" }
      game:effect { type = "flash", x = cell.x, y = cell.y, color = "bad" }
    elseif id == "pet" then
      state.target = "dog"
    else
      game:close()
    end
  end,
}
