local TILES = {
  { glyph = "#", name = "wall", background = "#403020", solid = true, opaque = true },
  { glyph = ".", name = "floor" },
  { glyph = "+", name = "door", kind = "door", opaque = true },
  { glyph = ">", name = "stairs down", kind = "stairs" },
}
local ROWS = { "############", "#......#...#", "#......+..>#", "#......#...#", "############" }
local STEPS = { north = { 0, -1 }, west = { -1, 0 }, south = { 0, 1 }, east = { 1, 0 } }
local sight, light = core.sight(), core.light()

screen "court" {
  enter = function(_, self)
    self.map = core.grid_from(ROWS, { ["#"] = 1, ["."] = 2, ["+"] = 3, [">"] = 4 }, TILES)
    self.x, self.y, self.rat = 1, 2, 2
  end,
  actions = function()
    return {
      { id = "north", label = "North", keys = { "w", "up" }, group = "Move" },
      { id = "west", label = "West", keys = { "a", "left" }, group = "Move" },
      { id = "south", label = "South", keys = { "s", "down" }, group = "Move" },
      { id = "east", label = "East", keys = { "d", "right" }, group = "Move" },
      { id = "fight", label = "Fight", keys = { "f" } },
      { id = "travel", label = "Travel", keys = { "t" }, takes = "cell" },
    }
  end,
  view = function(_, self)
    sight:compute(self.map, self.x, self.y)
    light:reset(self.map, "#202020")
    light:add(self.x, self.y, 5, "#ffb060")
    local rat = { x = 4, y = 1, glyph = "r", label = "rat", kind = "foe", hp = self.rat, max_hp = 2, action = "fight" }
    return {
      title = "The court",
      block.map {
        grid = self.map,
        tiles = TILES,
        visible = sight,
        light = light,
        viewer = self,
        action = "travel",
        things = {
          { x = 2, y = 3, glyph = "$", label = "coin", kind = "item" },
          self.rat > 0 and rat,
          { x = self.x, y = self.y, glyph = "@", label = "you", kind = "hero" },
        },
      },
      block.log { lines = 3 },
    }
  end,
  act = function(game, self, id, cell)
    if id == "fight" then
      self.rat = self.rat - 1
      game:log("You hit the rat.")
      return
    end
    cell = cell or { x = self.x + STEPS[id][1], y = self.y + STEPS[id][2] }
    if self.map:is_solid(cell.x, cell.y) then
      game:refuse("A wall is in the way.")
    end
    self.x, self.y = cell.x, cell.y
    if self.map:get(self.x, self.y) == 4 then
      game:go("below")
    end
  end,
}

ending "below" { title = "Below", outcome = "won", "You go down the stairs." }
