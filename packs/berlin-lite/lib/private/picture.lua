-- The map as the hero knows it, for every screen that shows it.
local World = require "world"
local senses = require "senses"
local things = require "things"
local tiles = require "tiles"

local picture = {}

local PLAIN = {
  wall = { glyph = "#", color = "#e8d8b8", background = "#887858", name = "wall", solid = true },
  floor = { glyph = ".", color = "#c8bca8", background = "#48402f", name = "floor" },
  door = { glyph = "+", color = "#f0c080", background = "#704820", name = "closed door", kind = "door" },
  open_door = { glyph = "'", color = "#f0c080", background = "#584020", name = "open door", kind = "door" },
  up = { glyph = "<", color = "#fff0a0", background = "#504020", name = "stairs up" },
  down = { glyph = ">", color = "#fff0a0", background = "#504020", name = "stairs down" },
  water = { glyph = "~", color = "#90c8ff", background = "#204878", name = "water" },
  brush = { glyph = '"', color = "#90d070", background = "#203820", name = "brush" },
  tree = { glyph = "&", color = "#68b058", background = "#1c3820", name = "tree", solid = true },
  bars = { glyph = "=", color = "#d0d8e0", background = "#48402f", name = "bars", solid = true },
  ground = { glyph = ",", color = "#c0a070", background = "#584028", name = "floor" },
}

---The look of each tile by theme. It is made from definitions alone, which never change.
---@type table<string, table<integer, table>>
local styles = {}

---@param theme table
---@return table<integer, table>
local function style_of(theme)
  if not styles[theme.id] then
    local style = {}
    for name, plain in pairs(PLAIN) do
      local look = copy(plain)
      for part, value in pairs(theme.tiles[name] or {}) do
        look[part] = value
      end
      style[tiles[name:upper()]] = look
    end
    style[tiles.SPOT] = style[tiles.FLOOR]
    styles[theme.id] = style
  end
  return styles[theme.id]
end

---@param game Game
---@param thing CrawlThing
---@return table
local function draw_thing(game, thing)
  local def = thing.id and game:def(thing.id) or { glyph = "$", color = "gold" }
  local spent = thing.kind == "flame" and not thing.glow
  local scenery = spent or (thing.kind == "feature" and not def.open and not def.description)
  return {
    x = thing.x,
    y = thing.y,
    glyph = thing.kind == "trap" and "^" or def.glyph or "!",
    color = spent and "dim" or def.color,
    label = thing.kind == "coins" and "coins" or not scenery and things.name(game, thing) or nil,
    kind = thing.count and "item" or "feature",
  }
end

---What a monster is doing, in a word.
---@param game Game
---@param actor CrawlActor
---@return Text|string|nil
function picture.mood(game, actor)
  if actor.statuses then
    return text(game:def(actor.statuses[1].id).name)
  end
  return not actor.peaceful and not actor.hunts and "unaware" or nil
end

---@param game Game
---@param actor CrawlActor
---@return table
local function draw_actor(game, actor)
  local def, fights = game:def(actor.kind), actor.in_view and not actor.peaceful
  return {
    x = actor.x,
    y = actor.y,
    glyph = def.glyph or "?",
    color = def.color,
    label = text(def.name),
    kind = actor.peaceful and "person" or "foe",
    detail = fights and picture.mood(game, actor) or nil,
    hp = fights and actor.hp or nil,
    max_hp = fights and actor.max_hp or nil,
  }
end

---All that the hero knows to stand on the floor, the hero last.
---@param world CrawlWorld
---@param walkable boolean? Whether clicking a thing goes to it.
---@return table[]
function picture.things(world, walkable)
  local game, floor, hero, drawn = world.game, world.floor, world.hero, {}
  local style = style_of(game:def(floor.theme))
  for way, action in pairs { down = "descend", up = "ascend" } do
    local stairs, look = floor[way], style[tiles[way:upper()]]
    if stairs and stairs.seen then
      local thing = { x = stairs.x, y = stairs.y, glyph = look.glyph, color = look.color, kind = "stairs" }
      thing.label, thing.action = look.name, walkable and action or nil
      drawn[#drawn + 1] = thing
    end
  end
  for _, thing in ipairs(floor.things) do
    drawn[#drawn + 1] = thing.seen and draw_thing(game, thing) or nil
  end
  for _, actor in ipairs(floor.actors) do
    if actor and (actor.in_view or floor.charted or (actor.peaceful and actor.met)) then
      drawn[#drawn + 1] = draw_actor(game, actor)
    end
  end
  for _, thing in ipairs(walkable and drawn or {}) do
    thing.action = thing.action or World.distance(thing, hero) > 0 and "travel" or nil
  end
  drawn[#drawn + 1] = { x = hero.x, y = hero.y, glyph = "@", color = "#ffffff", label = "you", kind = "hero" }
  return drawn
end

---@param world CrawlWorld
---@param action string What clicking a cell does.
---@param marked { x: integer, y: integer }? A cell to pick out with arrowheads.
---@return table block
function picture.map(world, action, marked)
  local sight, light = senses.look(world)
  local drawn = picture.things(world, action == "travel")
  for dx, glyph in pairs(marked and { [-1] = "»", [1] = "«" } or {}) do
    if marked and world.floor.map:contains(marked.x + dx, marked.y) then
      table.insert(drawn, 1, { x = marked.x + dx, y = marked.y, glyph = glyph, color = "accent" })
    end
  end
  return block.map {
    grid = world.floor.known,
    tiles = style_of(world.game:def(world.floor.theme)),
    visible = sight,
    light = light,
    viewer = { x = world.hero.x, y = world.hero.y },
    action = action,
    things = drawn,
  }
end

---@param world CrawlWorld
---@param x integer
---@param y integer
---@return string? name Nil if the hero has not seen the cell.
function picture.tile_name(world, x, y)
  local look = style_of(world.game:def(world.floor.theme))[world.floor.known:get(x, y)]
  return look and look.name
end

return picture
