-- Finds characters that the window's font would draw as an empty box.

local coverage = require "check.font_coverage"
local location = require "load.location"
local nodes = require "check.nodes"

local glyphs = {}

local SHOWN_TYPES = { text = true, glyph = true, art = true }

---@param point integer
---@return boolean
local function is_covered(point)
  local low, high = 1, #coverage // 2
  while low <= high do
    local middle = (low + high) // 2
    if point < coverage[2 * middle - 1] then
      high = middle - 1
    elseif point > coverage[2 * middle] then
      low = middle + 1
    else
      return true
    end
  end
  return false
end

---@param text string
---@return integer? point The first that the font lacks.
local function first_missing(text)
  if text:find("[\128-\255]") and utf8.len(text) then
    for _, point in utf8.codes(text) do
      if point > 127 and not is_covered(point) then
        return point
      end
    end
  end
end

---@param world World
---@param pack Pack
function glyphs.check(world, pack)
  local function report(at, point)
    local message = 'the bundled font has no "%s" (U+%04X), so the window needs a further font to show it'
    world.findings:warning(at, "missing-glyph", message, utf8.char(point), point)
  end
  for _, definition in ipairs(world.all) do
    nodes.walk(definition.node, function(node)
      local point = node.at.pack == pack and SHOWN_TYPES[node.type.type] and node.value and first_missing(node.value)
      if point then
        report(node.at, point)
      end
    end)
  end
  for file in pairs(pack.compiled) do
    for _, literal in ipairs(not file:find("tests/") and location.outline(pack, file).strings or {}) do
      local point = (not literal.declared or file == "pack.lua") and first_missing(literal.value)
      if point then
        report(location.of_token(pack, file, literal.at), point)
      end
    end
  end
end

return glyphs
