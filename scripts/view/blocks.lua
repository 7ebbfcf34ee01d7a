-- The global `block`. A block is the table that it was made from, with its kind in the field `block`.

local host = require "host"
local shapes = require "view.shapes"

---@type table<string, fun(fields: table|string): table>
local block = {}

for kind, reader in pairs(shapes) do
  block[kind] = function(fields)
    if type(fields) == "string" and (kind == "text" or kind == "art") then
      fields = { fields }
    end
    local _, problem = reader(fields)
    if problem then
      error("block." .. kind .. problem, 0)
    end
    -- A copy, since the pack's table may be frozen, or be part of the state.
    local made = {}
    for key, value in host.is_frozen(fields) and next or rawnext, fields do
      made[key] = value
    end
    made.block = kind
    return made
  end
end

return block
