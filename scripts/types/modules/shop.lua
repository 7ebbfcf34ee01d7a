---@meta

---@class ShopRules
---@field wares fun(game: Game, shop: string): {item: string, price: integer, left: integer?}[]
---@field price fun(game: Game, shop: string, item: string): integer What the shop asks.
---@field offer fun(game: Game, shop: string, item: string): integer What it pays.
---@field buy_refusal fun(game: Game, shop: string, item: string): Text?
---@field sell_refusal fun(game: Game, shop: string, item: string): Text?
---@field buy fun(game: Game, shop: string, item: string) Buys one, or refuses the action.
---@field sell fun(game: Game, shop: string, item: string) Sells one, or refuses the action.
local shop = {}

return shop
