-- Lays one tree of nodes over another: a patch over a definition, or a definition over its base.

local location = require "load.location"
local names = require "load.names"
local plain = require "schema.plain"
local read = require "schema.read"
local suggest = require "suggest"

local merge = {}

---@param items Node[]
---@param target any
---@param at Location
---@return integer? index
local function find_entry(items, target, at)
  local referred = type(target) == "string" and names.find(at.pack, "id", target)
  for index, item in ipairs(items) do
    if item.name == target or item.value == target or referred and item.value == referred.id then
      return index
    end
  end
end

---@param world World
---@param items Node[]
---@param edit Edit
---@param position integer
local function report_missing(world, items, edit, position)
  local target, known = edit.targets[position], {}
  for _, item in ipairs(items) do
    if item.bad then
      return
    end
    known[item.name or type(item.value) == "string" and names.bare(item.value) or ""] = true
  end
  local hint = type(target) == "string" and suggest.hint(target, known) or ""
  local at = location.under(edit.at, position)
  world.findings:error(at, "bad-patch", '%s() finds no "%s" in the list%s', edit.operation, tostring(target), hint)
end

---@param world World
---@param items Node[] Changed in place.
---@param edit Edit
local function apply_edit(world, items, edit)
  local insert_at = #items + 1
  for position, target in ipairs(edit.targets) do
    local index = find_entry(items, target, edit.at)
    local item = items[index]
    if not index then
      return report_missing(world, items, edit, position)
    elseif edit.operation == "remove" then
      table.remove(items, index)
    elseif edit.operation ~= "edit" then
      insert_at = edit.operation == "after" and index + 1 or index
    elseif item.kind and type(edit.raw) == "table" then
      items[index] = merge.over(world, item, read.definition(world, edit.raw, item.kind, location.under(edit.at, 2)))
    else
      world.findings:error(edit.at, "bad-patch", "edit() takes the id of a nested definition and a table of fields")
    end
  end
  table.move(items, insert_at, #items, insert_at + #edit.items)
  table.move(edit.items, 1, #edit.items, insert_at, items)
end

---The list that `changes` make of `list`.
---@param world World
---@param list Node? Nil for an empty one.
---@param changes Node
---@return Node
function merge.edited(world, list, changes)
  local items = list and list.items and plain.copy(list.items) or {}
  for _, edit in ipairs(changes.edits) do
    apply_edit(world, items, edit)
  end
  return { at = changes.at, type = changes.type, items = items }
end

---@param world World
---@param old Node
---@param new Node
local function check_conflict(world, old, new)
  local first, second = old.at.pack, new.at.pack
  if old.at.patch and new.at.patch and not second.sees[first.id] then
    local message = '%s is also patched by "%s" at %s; have one pack need the other, or use append()'
    world.findings:error(new.at, "patch-conflict", message, location.field(new.at), first.id, location.describe(old.at))
  end
end

---`new` laid over `old`. Neither is changed.
---@param world World
---@param old Node?
---@param new Node
---@param inheriting boolean? Whether `old` is a base, which anyone may override.
---@return Node
function merge.over(world, old, new, inheriting)
  if not old then
    return new
  elseif new.edits and old.bad then
    return old
  elseif new.edits and old.edits then
    local edits = table.move(new.edits, 1, #new.edits, #old.edits + 1, plain.copy(old.edits))
    return { at = new.at, type = new.type, edits = edits }
  elseif new.edits then
    return merge.edited(world, old, new)
  elseif new.fields and old.fields and old.type == new.type and not new.name then
    local merged = plain.copy(old)
    merged.fields = plain.copy(old.fields)
    merged.at = inheriting and new.at or old.at
    for key, node in pairs(new.fields) do
      merged.fields[key] = merge.over(world, old.fields[key], node, inheriting)
    end
    return merged
  elseif not inheriting then
    check_conflict(world, old, new)
  end
  return new
end

return merge
