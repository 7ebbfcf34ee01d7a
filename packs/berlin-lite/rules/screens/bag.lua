-- The inventory: a number selects an item, and a letter says what to do with it.
local World = require "world"
local inventory = require "inventory"
local missiles = require "missiles"
local picker = require "private.picker"
local sheet = require "private.sheet"

---@param game Game
---@return string[]
local function carried(game)
  local ids = {}
  for i, held in ipairs(game.bag:items()) do
    ids[i] = held.id
  end
  return ids
end

---@param game Game
---@param actions table[]
---@param item table
---@param selected string?
local function offer_more(game, actions, item, selected)
  if item.burns then
    picker.offer(game, actions, item, selected, { verb = "hold", label = "Light and hold", key = "t" })
  end
  if missiles.flight(item) then
    picker.offer(game, actions, item, selected, { verb = "throw", label = "Throw", key = "r" })
  end
  if not item.quest then
    picker.offer(game, actions, item, selected, { verb = "drop", label = "Drop", key = "d" })
  end
end

---@param game Game
---@param self table
---@return table[]
local function list_actions(game, self)
  return picker.actions(World.of(game), self, carried(game), offer_more)
end

screen "bag" {
  actions = list_actions,

  view = function(game, self)
    local world, ids = World.of(game), carried(game)
    local selected, rows = picker.selected(self, ids), {}
    for i, id in ipairs(ids) do
      rows[i] = picker.row(game, game:def(id), selected)
      rows[i].value = game.bag:count(id)
    end
    return {
      title = text("Your bag, {kinds} of {room}", { kinds = inventory.kinds(game), room = world.crawl.hero.room }),
      sheet.gear(world),
      selected ~= nil and block.menu(rows),
      block.text { selected and sheet.describe(game:def(selected)) or "It is empty." },
    }
  end,

  act = function(game, self, _, _, action)
    if action.verb == "use" or action.verb == "hold" then
      game:close { [action.verb] = action.item }
    elseif action.verb == "throw" then
      game:go("aim", { item = action.item })
    elseif action.verb == "drop" then
      inventory.drop(World.of(game), game:def(action.item))
    elseif action.item then
      self.selected = action.item
    else
      game:close()
    end
  end,

  parse = function(game, self, line)
    return picker.parse(list_actions(game, self), line)
  end,
}
