-- A vendor's shop. Prices and stock are the engine's; this adds the bag's limit and the original's keys.
local World = require "world"
local inventory = require "inventory"
local picker = require "private.picker"
local sheet = require "private.sheet"
local shops = require "cresset:shop"

---The wares, then whatever else in the bag the vendor would buy.
---@param game Game
---@param shop string
---@return string[] ids
---@return table<string, table> wares
local function on_the_counter(game, shop)
  local ids, wares = {}, {}
  for i, ware in ipairs(shops.wares(game, shop)) do
    ids[i], wares[ware.item] = ware.item, ware
  end
  for _, held in ipairs(game.bag:items()) do
    if not wares[held.id] and not game:def(held.id).quest and not shops.sell_refusal(game, shop, held.id) then
      ids[#ids + 1] = held.id
    end
  end
  return ids, wares
end

---@param game Game
---@param self table
---@return table[]
local function list_actions(game, self)
  local world, ids, wares = World.of(game), on_the_counter(game, self.shop)
  return picker.actions(world, self, ids, function(_, actions, item, selected)
    if wares[item.id] then
      local full = not inventory.has_room(world, item.id) and "Your bag has no room for it." or nil
      local refusal = shops.buy_refusal(game, self.shop, item.id) or full
      picker.offer(game, actions, item, selected, { verb = "buy", label = "Buy", key = "b", disabled = refusal })
    end
    local refusal = shops.sell_refusal(game, self.shop, item.id)
    if item.id == selected or not refusal then
      picker.offer(game, actions, item, selected, { verb = "sell", label = "Sell", key = "s", disabled = refusal })
    end
  end)
end

screen "trade" {
  actions = list_actions,

  view = function(game, self)
    local shop, ids, wares = game:def(self.shop), on_the_counter(game, self.shop)
    local selected, rows = picker.selected(self, ids), {}
    for i, id in ipairs(ids) do
      local ware, owned = wares[id], game.bag:count(id)
      rows[i] = picker.row(game, game:def(id), selected)
      rows[i].value = ware and (ware.left == 0 and "sold" or text("${n}", { n = ware.price })) or nil
      rows[i].label = owned > 0 and text("{name} ({n})", { name = text(game:def(id).name), n = owned }) or nil
    end
    local offer = selected and not shops.sell_refusal(game, shop.id, selected) and shops.offer(game, shop.id, selected)
    return {
      title = shop.title and text(shop.title),
      block.stats { side = true, { label = "Gold", value = game.bag.gold, color = "gold" } },
      selected ~= nil and block.menu(rows),
      block.text { selected and sheet.describe(game:def(selected)) or "There is nothing to trade." },
      offer and offer > 0 and block.text { text("Sells for ${n}.", { n = offer }), color = "dim" } or false,
    }
  end,

  act = function(game, self, _, _, action)
    self.selected = action.item
    if action.verb == "use" then
      game:close { use = action.item }
    elseif action.verb then
      shops[action.verb](game, self.shop, action.item)
    elseif not action.item then
      game:close()
    end
  end,

  parse = function(game, self, line)
    return picker.parse(list_actions(game, self), line)
  end,
}
