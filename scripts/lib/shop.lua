-- Buying and selling, for the built-in shop screen and for packs that draw their own: require "cresset:shop".

local text = require("template").text

local shop = {}

local SOLD = "cresset:sold"

---@param game Game
---@param shop_id string
---@param item_id string
---@return table def
---@return table item
---@return table? ware Nil unless the shop offers the item now.
local function look_up(game, shop_id, item_id)
  local def, item = game:def(shop_id), game:def(item_id)
  for _, ware in ipairs(def.stock) do
    if ware.item == item.id and game:allows(ware) then
      return def, item, ware
    end
  end
  return def, item, nil
end

---@param game Game
---@param def table
---@param ware table
---@return integer? left Nil if there is no end to them.
local function left_of(game, def, ware)
  local sold = game.vars[SOLD][def.id]
  return ware.count and math.max(0, ware.count - (sold and sold[ware.item] or 0))
end

---@param game Game
---@param def table
---@param item table
---@param amount integer
---@param selling boolean
---@return integer
local function haggled(game, def, item, amount, selling)
  local price = game:emit("cresset:price", { shop = def.id, item = item.id, amount = amount, selling = selling })
  return math.max(0, math.floor(price.amount))
end

---What the shop asks for an item.
---@param game Game
---@param shop_id string
---@param item_id string
---@return integer
function shop.price(game, shop_id, item_id)
  local def, item, ware = look_up(game, shop_id, item_id)
  return haggled(game, def, item, ware and ware.price or item.price or 0, false)
end

---What the shop pays for an item: never more than it asks, whatever the discounts.
---@param game Game
---@param shop_id string
---@param item_id string
---@return integer
function shop.offer(game, shop_id, item_id)
  local def, item = look_up(game, shop_id, item_id)
  local offer = haggled(game, def, item, (item.price or 0) * def.pays // 100, true)
  return math.min(offer, shop.price(game, shop_id, item_id))
end

---@param game Game
---@param shop_id string
---@return {item: string, price: integer, left: integer?}[]
function shop.wares(game, shop_id)
  local def, wares, listed = game:def(shop_id), {}, {}
  for _, ware in ipairs(def.stock) do
    if not listed[ware.item] and game:allows(ware) then
      listed[ware.item] = true
      wares[#wares + 1] =
        { item = ware.item, price = shop.price(game, shop_id, ware.item), left = left_of(game, def, ware) }
    end
  end
  return wares
end

---Why the player cannot buy an item, or nil if they can.
---@param game Game
---@param shop_id string
---@param item_id string
---@return Text?
function shop.buy_refusal(game, shop_id, item_id)
  local def, _, ware = look_up(game, shop_id, item_id)
  if not ware then
    return text("That is not for sale here.")
  elseif left_of(game, def, ware) == 0 then
    return text("Sold out.")
  elseif shop.price(game, shop_id, item_id) > game.bag.gold then
    return text("You cannot afford it.")
  end
end

---Why the player cannot sell an item, or nil if they can.
---@param game Game
---@param shop_id string
---@param item_id string
---@return Text?
function shop.sell_refusal(game, shop_id, item_id)
  local def, item = look_up(game, shop_id, item_id)
  if not def.buys or not item.price then
    return text("Nobody here will buy that.")
  elseif game.bag:count(item_id) == 0 then
    return text("You have none to sell.")
  end
end

---@param game Game
---@param refusal Text?
local function insist(game, refusal)
  if refusal then
    game:refuse(refusal)
  end
end

---Buys one, or refuses the action.
---@param game Game
---@param shop_id string
---@param item_id string
function shop.buy(game, shop_id, item_id)
  insist(game, shop.buy_refusal(game, shop_id, item_id))
  local def, item, ware = look_up(game, shop_id, item_id)
  local amount, sold = shop.price(game, shop_id, item_id), game.vars[SOLD]
  if ware and ware.count then
    sold[def.id] = sold[def.id] or {}
    sold[def.id][item.id] = (sold[def.id][item.id] or 0) + 1
  end
  game.bag.gold = game.bag.gold - amount
  game.bag:add(item.id)
  game:log(text("Bought for {n} gold: {item}.", { item = text(item.name), n = amount }), "gold")
  game:emit("cresset:buy", { shop = def.id, item = item.id, amount = amount })
end

---Sells one, or refuses the action.
---@param game Game
---@param shop_id string
---@param item_id string
function shop.sell(game, shop_id, item_id)
  insist(game, shop.sell_refusal(game, shop_id, item_id))
  local def, item = look_up(game, shop_id, item_id)
  local amount = shop.offer(game, shop_id, item_id)
  game.bag:remove(item.id)
  game.bag.gold = game.bag.gold + amount
  game:log(text("Sold for {n} gold: {item}.", { item = text(item.name), n = amount }), "gold")
  game:emit("cresset:sell", { shop = def.id, item = item.id, amount = amount })
end

return shop
