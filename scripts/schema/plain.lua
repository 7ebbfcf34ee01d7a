-- Reads tables that packs wrote without running any of their metamethods.

local host = require "host"
local marker = require "schema.marker"

local plain = {}

plain.copy = host.shallow_copy

---Splits a table into its numbered entries and the rest. Both lists of keys are sorted.
---@param source table
---@return table values To be read only: it is `source` itself unless that has a metatable.
---@return integer[] positions
---@return string[] names Keys of other types count as names, in the form of their type.
function plain.split(source)
  return getmetatable(source) == nil and source or plain.copy(source), host.split_keys(source)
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
