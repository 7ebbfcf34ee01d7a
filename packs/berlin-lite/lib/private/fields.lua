-- Fields and checks that several of the mode's kinds share.
local fields = {}

---Adds the fields that say on which floors an entry of a table applies.
---@param own table<string, table>
---@return table<string, table>
function fields.by_depth(own)
  own.from = field.integer { min = 0, default = 0, doc = "The least distance from depth 0 at which this applies." }
  own.to = field.integer { min = 0, doc = "The greatest such distance. Without it there is no end." }
  own.side = field.enum { "above", "below", doc = "Only above depth 0, or only below it. Both unless given." }
  return own
end

---@return table
function fields.weight()
  return field.integer { min = 1, max = 10000, default = 10, doc = "How likely it is beside the others that apply." }
end

---@param doc string
---@return table
function fields.glow(doc)
  return field.record {
    doc = doc,
    fields = {
      radius = field.integer { min = 1, max = 20, required = true, doc = "How far the light reaches." },
      color = field.color { default = "#ffb060", doc = "Its colour, as #rrggbb." },
    },
  }
end

---@param doc string
---@return table
function fields.affliction(doc)
  return field.record {
    doc = doc,
    fields = {
      status = field.ref { "status", required = true, doc = "The status given." },
      percent = field.integer { min = 1, max = 100, default = 100, doc = "The chance that it takes hold." },
    },
  }
end

---@param doc string
---@return table
function fields.monster(doc)
  return field.ref { "monster", needs = { "hp", "glyph" }, required = true, doc = doc }
end

---Light is added up by the core, which knows no palette.
---@param color string?
---@param name string The field to blame.
---@param fail fun(name: string, message: string)
function fields.check_light(color, name, fail)
  if color and color:sub(1, 1) ~= "#" then
    fail(name, 'the colour of a light must be written as "#rrggbb", not as a palette name')
  end
end

---@param entry table
---@param fail fun(name: string, message: string)
function fields.check_depths(entry, fail)
  if entry.to and entry.to < entry.from then
    fail("to", "is less than `from`, so this applies to no floor")
  end
end

return fields
