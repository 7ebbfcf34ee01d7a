-- Reads tables that packs wrote without running any of their metamethods.

local host = require "host"
local marker = require "schema.marker"

local plain = {}

---A shallow copy.
---@param source table
---@return table
function plain.copy(source)
  local copy = {}
  for key, value in host.is_frozen(source) and next or rawnext, source do
    copy[key] = value
  end
  return copy
end

---Splits a table into its numbered entries and the rest. Both lists of keys are sorted.
---@param source table
---@return table copy
---@return integer[] positions
---@return string[] names Keys of other types count as names, in the form of their type.
function plain.split(source)
  local copy, positions, names = plain.copy(source), {}, {}
  for key in rawnext, copy do
    if math.type(key) == "integer" then
      positions[#positions + 1] = key
    else
      names[#names + 1] = type(key) == "string" and key or "(a " .. type(key) .. ")"
    end
  end
  table.sort(positions)
  table.sort(names)
  return copy, positions, names
end

---@param text string
---@return string start Short enough to quote in a message.
function plain.shorten(text)
  local cut = utf8.len(text) and utf8.offset(text, 41)
  return cut and cut <= #text and text:sub(1, cut - 1) .. "..." or text
end

---How a message names a value.
---@param value any
---@return string
function plain.describe(value)
  local meaning = marker.meaning(value)
  if meaning then
    return meaning.mark == "type" and "a field type" or meaning.at.label or meaning.at.word --[[@as string]]
  elseif type(value) == "string" then
    return ('the string "%s"'):format(plain.shorten(value))
  elseif type(value) == "number" or type(value) == "boolean" or value == nil then
    return tostring(value)
  end
  return "a " .. type(value)
end

return plain
