-- Aiming a throw: at a foe by its number, or at any cell.
local World = require "world"
local missiles = require "missiles"
local picture = require "private.picture"
local sheet = require "private.sheet"
local typed = require "private.typed"

---What is being thrown, and the next thing in the bag that could be. Unless one was chosen, lights come last.
---@param game Game
---@param self table
---@return table item
---@return table other
local function in_hand(game, self)
  local items = {}
  for _, proper in ipairs { true, false } do
    for _, held in ipairs(game.bag:items()) do
      local item = game:def(held.id)
      items[#items + 1] = missiles.flight(item) and (item.throw ~= nil) == proper and item or nil
    end
  end
  local chosen = 1
  for i, item in ipairs(items) do
    chosen = item.id == self.item and i or chosen
  end
  return items[chosen], items[chosen % #items + 1]
end

---The nearest foes in view.
---@param world CrawlWorld
---@return CrawlActor[]
local function targets(world)
  local foes = {}
  for _, id in ipairs(world.run.foes) do
    foes[#foes + 1] = world.floor.actors[id] or nil
  end
  table.sort(foes, function(a, b)
    return World.distance(a, world.hero) < World.distance(b, world.hero)
  end)
  return table.move(foes, 1, math.min(#foes, 6), 1, {})
end

---@param game Game
---@param self table
---@return table[]
local function list_actions(game, self)
  local world, item, other = World.of(game), in_hand(game, self)
  local actions, range = {}, assert(missiles.flight(item)).range
  for n, foe in ipairs(targets(world)) do
    actions[n] = {
      id = "target:" .. n,
      label = text(game:def(foe.kind).name),
      keys = typed.row_keys(n),
      disabled = not missiles.landing(world.floor, world.hero, foe, range) and "It is out of range." or nil,
      cell = { x = foe.x, y = foe.y },
    }
  end
  actions[#actions + 1] = { id = "at", label = "At a cell", keys = { "c" }, takes = "cell" }
  if other ~= item then
    actions[#actions + 1] = { id = "next", label = "Next item", keys = { "n" }, item = other.id }
  end
  actions[#actions + 1] = typed.LEAVE
  return actions
end

screen "aim" {
  actions = list_actions,

  view = function(game, self)
    local world, item, rows = World.of(game), in_hand(game, self), { side = true }
    for n, foe in ipairs(targets(world)) do
      local def, where = game:def(foe.kind), sheet.bearing(world.hero, foe)
      if core.within(foe.x - world.hero.x, foe.y - world.hero.y, assert(missiles.flight(item)).radius) then
        where = text("{where}: it would catch you too", { where = where })
      end
      rows[n] = { action = "target:" .. n, glyph = def.glyph, color = def.color, detail = where }
    end
    return {
      title = text("Throw the {name}", { name = text(item.name) }),
      sheet.vitals(world),
      picture.map(world, "at"),
      rows[1] and block.menu(rows) or block.text { "No foe is in view.", color = "dim" },
    }
  end,

  act = function(game, self, id, cell, action)
    if id == "leave" then
      game:close()
    elseif id == "next" then
      self.item = action.item
    else
      game:close { throw = in_hand(game, self).id, at = action.cell or cell }
    end
  end,
}
