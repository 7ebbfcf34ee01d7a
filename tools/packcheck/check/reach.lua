-- Which definitions a game can come to use. Code is not followed: whatever it names is taken to be used.

local location = require "load.location"
local names = require "load.names"
local nodes = require "check.nodes"

local reach = {}

local OPTIONAL_KINDS =
  { ["cresset:monster"] = true, ["cresset:item"] = true, ["cresset:goal"] = true, ["cresset:speaker"] = true }

---@class Mentions
---@field named table<Definition, true> By a string in code, or as game.vars.NAME.
---@field kinds table<Kind, true> By game:defs.
---@field affixes table<Pack, table<string, true>> Strings that are joined to something, as "rat_*" or "*_king".

---Whether a definition is used only if something refers to it.
---@param definition Definition
---@return boolean
function reach.needs_a_way_in(definition)
  return OPTIONAL_KINDS[definition.kind.id] or definition.kind.screen ~= nil
end

---@param mentions Mentions
---@param pack Pack
---@param outline Outline
local function read_outline(mentions, pack, outline)
  local types = outline.tokens.types
  for _, literal in ipairs(outline.strings) do
    local text = not literal.declared and #literal.value <= 130 and literal.value
    for _, space in ipairs(text and { "id", "var" } or {}) do
      mentions.named[names.find(pack, space, literal.value) or false] = true
    end
    local prefix = types[literal.at + 1] == ".."
    if text and #text > 1 and (prefix or types[literal.at - 1] == "..") and text:find("^[%w_:%-]+$") then
      mentions.affixes[pack] = mentions.affixes[pack] or {}
      mentions.affixes[pack][prefix and names.bare(text) .. "*" or "*" .. names.bare(text)] = true
    end
  end
  for _, index in ipairs(outline.indexes) do
    mentions.named[index.object.name == "vars" and names.find(pack, "var", index.name) or false] = true
  end
  for _, call in ipairs(outline.calls) do
    local first = call.name == "defs" and call.entries[1] and call.entries[1].value.value
    mentions.kinds[first and names.find(pack, "kind", first) or false] = true
  end
end

---What the code of the world's packs names, tests aside.
---@param world World
---@return Mentions
function reach.mentions(world)
  local mentions = { named = {}, kinds = {}, affixes = {} }
  for _, pack in ipairs(world.packs) do
    for file in pairs(pack.compiled) do
      if not file:find("tests/") then
        read_outline(mentions, pack, location.outline(pack, file) --[[@as Outline]])
      end
    end
  end
  return mentions
end

---@param mentions Mentions
---@param definition Definition
---@return boolean
function reach.is_mentioned(mentions, definition)
  local affixes, name = mentions.affixes[definition.pack], definition.name
  for length = 0, affixes and #name or -1 do
    if affixes[name:sub(1, length) .. "*"] or length > 0 and affixes["*" .. name:sub(-length)] then
      return true
    end
  end
  return mentions.named[definition] or mentions.kinds[definition.kind] or false
end

---@param world World
---@param mentions Mentions
---@return table<Definition, true> used
---@return table<Definition, true> bases What the used ones inherit from.
function reach.used(world, mentions)
  local used, bases, queue = {}, {}, {}
  local function add(definition)
    if definition and not used[definition] then
      used[definition], queue[#queue + 1] = true, definition
    end
  end
  add(world.definitions[world.main.start])
  for _, definition in ipairs(world.all) do
    add((not reach.needs_a_way_in(definition) or reach.is_mentioned(mentions, definition)) and definition)
  end
  local function follow(node)
    add(world.definitions[nodes.reference(node)])
    if (node.type.type == "string" or node.type.type == "data") and type(node.value) == "string" then
      add(names.find(node.at.pack, "id", node.value))
    end
    for _, declared in rawnext, node.kind and node.kind.fields or node.fields and node.type.fields or {} do
      add(declared.default_node and world.definitions[nodes.reference(declared.default_node)])
    end
  end
  for _, definition in ipairs(queue) do
    nodes.walk(definition.node, follow)
    local base = definition.base
    while base do
      bases[base], base = true, base.base
    end
  end
  return used, bases
end

return reach
