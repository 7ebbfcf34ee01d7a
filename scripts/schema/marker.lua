-- The values that constructors hand to packs: nested definitions, list edits, field types and `none`.
-- Each is an opaque function, so a pack can pass it around and export it but not look inside.

local marker = {}

---@class Marked
---@field mark "nested"|"edit"|"type"|"none"|"unfinished"|"unknown"
---@field at Location
---@field kind Kind?
---@field name string?
---@field raw table?
---@field operation string?
---@field type FieldType?

---@type table<any, Marked>
local meanings = setmetatable({}, { __mode = "k" })

---@generic T
---@param value T
---@param meaning Marked|{mark: string}
---@return T
function marker.attach(value, meaning)
  meanings[value] = meaning
  return value
end

---@param meaning Marked|{mark: string}
---@return function
function marker.new(meaning)
  return marker.attach(function()
    error(("this %s is complete and takes nothing more; is a comma missing?"):format(meaning.at.word), 0)
  end, meaning)
end

---@param value any
---@return Marked?
function marker.meaning(value)
  return meanings[value]
end

local NOWHERE = { word = "none" } ---@type any

marker.none = marker.new { mark = "none", at = NOWHERE }

return marker
