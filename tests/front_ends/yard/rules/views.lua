local function showing(id, view)
  screen(id) {
    actions = function()
      return { { id = "wait", label = "Wait", keys = { "z" } } }
    end,
    view = view,
    act = function() end,
  }
end

showing("plain", function()
  local grid = core.grid(1000, 1000, {}, 1)
  grid:set(998, 700, 2)
  local hero = { x = 996, y = 700, glyph = "@" }
  return { block.map { grid = grid, tiles = { { glyph = "." }, { glyph = "Ω" } }, viewer = hero, things = { hero } } }
end)

showing("sketch", function()
  return {
    block.map { rows = { "####", "#é~ ", "#" }, tiles = { ["~"] = { glyph = "≈" } }, viewer = { x = 1, y = 1 } },
    block.canvas { { "o-o", "|_|" }, colors = { o = "gold" }, description = "A cart." },
    block.text { "nul\0kept" },
  }
end)

showing("typo", function()
  return {
    block.text { "Fine." },
    block.text { "Not fine.", colour = "bad" },
  }
end)
