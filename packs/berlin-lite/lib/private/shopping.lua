-- How the careful bot spends its gold.
local errand = require "private.errand"

local shopping = {}

---How much the bot wants one more of an item; 0 or nil if not at all.
---@param item table
---@param world CrawlWorld
---@return integer?
local function want(item, world)
  local owned = world.game.bag:count(item.id)
  if item.weapon or item.wear then
    local gain = errand.upgrade(item, world) or 0
    return owned == 0 and gain >= 3 and 60 + gain or nil
  elseif item.burns then
    return item.burns.sheltered and owned == 0 and world.floor.depth > 3 and 50
      or owned < 2 and not item.burns.sheltered and 90
      or nil
  elseif item.heals then
    return owned < 2 and 80 or 20
  elseif item.throw and item.throw.slays then
    return owned == 0 and world.floor.depth > 0 and 30 or nil
  end
end

---The next trade, or "leave".
---@param world CrawlWorld
---@param actions table[]
---@return string id
function shopping.choose(world, actions)
  local best, most = "leave", 0
  for _, action in ipairs(actions) do
    local item = action.verb and not action.disabled and world.game:def(action.item)
    local value = item and action.verb == "buy" and want(item, world) or 0
    if item and action.verb == "sell" and (errand.upgrade(item, world) or 1) <= 0 then
      return action.id
    elseif value > most then
      best, most = action.id, value
    end
  end
  return best
end

return shopping
