-- Where a value was written. A location costs one small table; its line and column are worked out only
-- when something is reported.

local host = require "host"
local syntax = require "load.syntax"
local tokens = require "load.tokens"

local location = {}

---A root is a call such as `monster "rat" { }`; any other location is a key under its parent.
---@class Location
---@field pack Pack
---@field file string? Within the pack; nil for the engine's own definitions.
---@field line integer?
---@field word string? The function that was called.
---@field name string? The id that it was given.
---@field label string? How messages name it.
---@field arguments table<string, (string|integer)[]>? Where its fields are, if not in one table.
---@field column integer?
---@field parent Location?
---@field key string|integer|nil
---@field patch boolean? Whether a patch wrote it.
---@field loose boolean? Whether it is a nested definition that nothing holds yet.
---@field finished boolean? Whether the call got its table of fields.

---The place in `pack` from which the running library function was called.
---@param pack Pack
---@param word string
---@param name string?
---@return Location
function location.caller(pack, word, name)
  local file, line
  if pack.source then
    file, line = host.caller(pack.id)
  end
  local label = name and word .. ' "' .. name .. '"' or word
  return { pack = pack, word = word, name = name, label = label, file = file, line = line }
end

---@param parent Location
---@param key string|integer
---@return Location
function location.under(parent, key)
  return { pack = parent.pack, parent = parent, key = key, patch = parent.patch }
end

---A nested definition's own root, seen as part of the definition that holds it.
---@param root Location
---@param holder Location
---@return Location
function location.within(root, holder)
  root.loose = nil
  return setmetatable({ parent = holder, patch = holder.patch }, { __index = root })
end

---@param pack Pack
---@param file string
---@return Outline? outline Nil for a file that did not compile.
function location.outline(pack, file)
  local text = pack.compiled[file]
  if text and not pack.outlines[file] then
    pack.outlines[file] = syntax.outline(text)
  end
  return pack.outlines[file]
end

---@param pack Pack
---@param file string One that compiled.
---@param token integer
---@return Location
function location.of_token(pack, file, token)
  local outline = location.outline(pack, file) --[[@as Outline]]
  local line, column = tokens.position(outline.tokens, token)
  return { pack = pack, file = file, line = line, column = column }
end

---The call that made `root`, and the arguments that hold its fields.
---@param outline Outline
---@param root Location
---@return Expression? call
---@return Expression? fields
local function find_call(outline, root)
  local found, fields
  for _, call in ipairs(outline.calls_by_line[root.line] or {}) do
    local opening = call.object --[[@as Expression]]
    if root.name and opening.type == "call" then
      local id = opening.entries[1] and opening.entries[1].value.value
      local same_word = opening.object.name == root.word
      if id == root.name and (same_word or not fields) or not id and same_word and not fields then
        found, fields = opening, call.entries[1] and call.entries[1].value
      end
    elseif not found and opening.name == root.word then
      found, fields = call, root.arguments and call or not root.name and call.entries[1] and call.entries[1].value
    end
  end
  return found, fields or nil
end

---@param at Location
---@return Location root
---@return (string|integer)[] keys From the root down.
local function split(at)
  local keys = {}
  while at.key ~= nil do
    table.insert(keys, 1, at.key)
    at = at.parent --[[@as Location]]
  end
  return at, keys
end

---@param root Location
---@return integer
local function indentation(root)
  local outline = root.line and root.file and location.outline(root.pack, root.file)
  local start = outline and outline.tokens.line_starts[root.line]
  return outline and start and #outline.tokens.source:match("^[ \t]*", start) or 0
end

---@param at Location
---@return string? file Within its pack.
---@return integer line
---@return integer column
function location.resolve(at)
  local root, keys = split(at)
  local outline = root.file and root.word and location.outline(root.pack, root.file)
  local call, node
  if outline then
    call, node = find_call(outline, root)
  end
  if not outline or not call then
    return root.file, root.line or 1, root.column or indentation(root) + 1
  end
  local route = root.arguments and (root.arguments[keys[1]] or root.arguments.rest and { 3, keys[1] })
  if route then
    keys = table.move(keys, 2, #keys, #route + 1, { table.unpack(route) })
  end
  local token = call.at
  for _, key in ipairs(keys) do
    node = node and (node.holds or node)
    local entry = node and node.entries and node.entries[key]
    if not entry then
      break
    end
    token, node = entry.at, entry.value
  end
  return root.file, tokens.position(outline.tokens, token)
end

---A path to a pack's file that opens from the current folder.
---@param pack Pack
---@param file string?
---@return string
function location.path(pack, file)
  if not pack.source then
    return "(built in)"
  end
  return pack.source.path == "." and file or pack.source.path .. (file and "/" .. file or "")
end

---@param at Location
---@return string place As "path:line".
function location.describe(at)
  local file, line = location.resolve(at)
  return location.path(at.pack, file) .. (file and ":" .. line or "")
end

---The definitions around a location, as in `scene "inn", choice "ask"`.
---@param at Location?
---@return string?
function location.subject(at)
  local labels = {}
  while at do
    if at.label and (at.name or #labels == 0 and not at.parent) then
      table.insert(labels, 1, at.label)
    end
    at = at.parent
  end
  return labels[1] and table.concat(labels, ", ")
end

---How a message names the value at a location: `"hero.hp"` or `entry 2`.
---@param at Location
---@return string
function location.field(at)
  local _, keys = split(at)
  local path = ""
  for _, key in ipairs(keys) do
    path = path .. (type(key) == "string" and (path == "" and "" or ".") .. key or "[" .. key .. "]")
  end
  return #keys == 1 and type(keys[1]) == "number" and "entry " .. keys[1] or '"' .. path .. '"'
end

return location
