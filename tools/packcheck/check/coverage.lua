-- What of a pack was never met, gathered over every campaign that it is played in.

local reach = require "check.reach"

---@class Covered
---@field name string
---@field group string? Its heading in the summary.
---@field definition Definition? Nil for a choice.
---@field met boolean? Whether bots or tests came to it.
---@field used boolean? Whether anything leads to it.
---@field base boolean? Whether something used inherits from it.

---@class Coverage
---@field entries table<string, Covered>
---@field order string[]
local Coverage = {}
Coverage.__index = Coverage

local GROUPS = {
  ["cresset:scene"] = "scenes",
  ["cresset:ending"] = "scenes",
  ["cresset:monster"] = "monsters",
  ["cresset:item"] = "items",
}

---@return Coverage
function Coverage.new()
  return setmetatable({ entries = {}, order = {} }, Coverage)
end

---@param key string
---@param entry table
---@return table
---@private
function Coverage:note(key, entry)
  if not self.entries[key] then
    self.entries[key], self.order[#self.order + 1] = entry, key
  end
  return self.entries[key]
end

---Adds what there is of `pack` in one world.
---@param world World
---@param pack Pack
---@param used table<Definition, true>
---@param bases table<Definition, true>
function Coverage:add(world, pack, used, bases)
  for _, definition in ipairs(world.all) do
    local group = GROUPS[definition.kind.id]
    if definition.pack == pack and reach.needs_a_way_in(definition) then
      local entry = self:note(definition.id, { group = group, name = definition.name, definition = definition })
      entry.used, entry.base = entry.used or used[definition], entry.base or bases[definition]
    end
    local body = group == "scenes" and used[definition] and definition.node.fields.body
    for _, node in ipairs(body and body.items or {}) do
      if node.name and node.at.pack == pack then
        local key = definition.id .. " " .. node.name
        self:note(key, { group = "choices", name = definition.name .. "/" .. node.name })
      end
    end
  end
end

---@param met table<string, true> A session's.
function Coverage:meet(met)
  for key, entry in rawnext, self.entries do
    entry.met = entry.met or met[key]
  end
end

---Warns of what can never appear, and of endings that nothing reached.
---@param findings Findings
---@param played boolean Whether the bots played undisturbed by errors.
function Coverage:warn(findings, played)
  for _, key in ipairs(self.order) do
    local entry = self.entries[key]
    local definition = not entry.met and entry.definition
    if definition and not entry.used and not entry.base then
      local message = definition.kind.screen and "nothing leads here from the start"
        or "nothing that the game uses refers to this"
      findings:warning(definition.at, definition.kind.screen and "unreachable" or "unused", message)
    elseif definition and played and entry.used and definition.kind.id == "cresset:ending" then
      local message = "neither bots nor tests reached this ending; if it can be reached, show how in a test"
      findings:warning(definition.at, "ending-not-reached", message)
    end
  end
end

---@return table<string, {met: integer, total: integer, missed: string[]}>
function Coverage:summary()
  local groups = {}
  for _, name in ipairs { "scenes", "choices", "monsters", "items" } do
    groups[name] = { met = 0, total = 0, missed = {} }
  end
  for _, key in ipairs(self.order) do
    local entry = self.entries[key]
    local group = (entry.met or entry.used or not entry.base) and groups[entry.group]
    if group then
      group.total, group.met = group.total + 1, group.met + (entry.met and 1 or 0)
      group.missed[#group.missed + 1] = not entry.met and entry.name or nil
    end
  end
  return groups
end

return Coverage
