-- Screens that are only read: help, the journal, the messages and the pause.
local World = require "world"
local commands = require "private.commands"
local typed = require "private.typed"

---@param id string
---@param way_out table The screen's one action.
---@param view fun(world: CrawlWorld): table
local function page(id, way_out, view)
  local actions = { way_out }
  screen(id) {
    actions = function()
      return actions
    end,
    view = function(game)
      return view(World.of(game))
    end,
    act = function(game)
      game:close()
    end,
  }
end

page("help", typed.LEAVE, function(world)
  local lines = {}
  for _, action in ipairs(commands(world)) do
    if action.keys then
      lines[#lines + 1] = { label = action.keys[1], value = action.label }
    end
  end
  return {
    title = "Commands",
    block.stats(lines),
    block.text { "Walk into a foe to strike it, or a person to talk. Typed, w4 or wwww is four steps.", color = "dim" },
    block.text { "In the bag and shops a number selects; b buys, s sells, u uses.", color = "dim" },
  }
end)

page("journal", typed.LEAVE, function(world)
  local blocks = { title = "Journal" }
  for _, entry in ipairs(world.game.journal:entries()) do
    local goal, done = text(world.game:def(entry.id).text), entry.status == "done"
    local line = text(done and "Done: {goal}" or "To do: {goal}", { goal = goal })
    blocks[#blocks + 1] = block.text { line, color = done and "dim" or "text" }
  end
  blocks[1] = blocks[1] or block.text { "Nothing is written yet.", color = "dim" }
  return blocks
end)

page("history", typed.LEAVE, function()
  return { title = "Messages", block.log { lines = 100 } }
end)

page("pause", { id = "resume", label = "Resume", keys = { "enter", "p", "e", "escape" } }, function(world)
  local art = world.crawl.pause_art
  return { art and block.art { art, color = "warn", description = "Paused." } or block.text { "Paused." } }
end)
