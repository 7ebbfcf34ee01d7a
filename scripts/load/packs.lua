-- Finds the packs of a game and puts them in load order.

local host = require "host"
local manifest = require "load.manifest"
local names = require "load.names"
local suggest = require "suggest"
local version = require "load.version"

local packs = {}

---The manifest at `path`, read apart from any game so that its faults spoil nothing else.
---@param world World
---@param path string
---@return Pack? pack
---@return Findings findings
function packs.peek(world, path)
  local scratch = world:scratch()
  return manifest.open(scratch, path), scratch.findings
end

---The path of the first pack with this id. A broken pack counts by the name of its folder.
---@param world World
---@param id string
---@param roots string[]
---@return string? path
---@return table<string, true> others The ids that were seen on the way.
function packs.locate(world, id, roots)
  local others = {}
  for _, root in ipairs(roots) do
    local paths = host.packs_in(root)
    table.sort(paths, function(a, b)
      return manifest.guess_id(a) == id and manifest.guess_id(b) ~= id
    end)
    for _, path in ipairs(paths) do
      local pack = packs.peek(world, path)
      local found = pack and pack.id or manifest.guess_id(path)
      if found == id then
        return path, others
      end
      others[found] = true
    end
  end
  return nil, others
end

---@param chain string[]
---@param last string
---@return string
local function spell_chain(chain, last)
  return table.concat(chain, " -> ") .. " -> " .. last
end

---Opens all that `pack` needs.
---@param world World
---@param pack Pack
---@param search {roots: string[], chosen: table<string, Pack|false>}
---@param chain string[] The ids that led here.
local function gather(world, pack, search, chain)
  chain[#chain + 1] = pack.id
  for _, need in ipairs(pack.needs) do
    if search.chosen[need.id] == nil then
      local path, others = packs.locate(world, need.id, search.roots)
      local found = path and manifest.open(world, path)
      search.chosen[need.id] = found or false
      if found then
        gather(world, found, search, chain)
      elseif not path then
        local message = 'the pack "%s" is not installed (%s)%s'
        world.findings:error(
          need.at,
          "missing-pack",
          message,
          need.id,
          spell_chain(chain, need.id),
          suggest.hint(need.id, others)
        )
      end
    end
  end
  chain[#chain] = nil
end

---Sets `pack.direct`, and reports needs that are too old and packs that it conflicts with.
---@param world World
---@param pack Pack
---@param chosen table<string, Pack|false>
local function connect(world, pack, chosen)
  for _, list in ipairs { pack.needs, pack.optional } do
    for _, need in ipairs(list) do
      local found = chosen[need.id]
      local has = found and found.manifest.version
      if found and has and need.least and version.is_older(has, need.least) then
        local message = '"%s" must be version %s or later, but %s is %s'
        world.findings:error(need.at, "old-pack", message, need.id, need.least, found.source.path, has)
      end
      pack.direct[#pack.direct + 1] = found or nil
    end
  end
  for _, conflict in ipairs(pack.conflicts) do
    if chosen[conflict.id] then
      world.findings:error(conflict.at, "pack-conflict", 'it cannot be played together with "%s"', conflict.id)
    end
  end
end

---@param world World
---@param pack Pack One that waits, directly or not, on a cycle.
---@param placed table<Pack, true>
local function report_cycle(world, pack, placed)
  local chain, position, previous = {}, {}, pack
  while not position[pack] do
    chain[#chain + 1], position[pack], previous = pack.id, #chain + 1, pack
    for _, need in ipairs(previous.direct) do
      pack = placed[need] and pack or need
    end
  end
  local at = previous.at
  for _, need in ipairs(previous.needs) do
    at = need.id == pack.id and need.at or at
  end
  local cycle = spell_chain(table.move(chain, position[pack], #chain, 1, {}), pack.id)
  world.findings:error(at, "pack-cycle", "the packs need each other in a circle: %s", cycle)
end

---@param world World
---@param pack Pack
local function widen_sight(world, pack)
  local queue = table.move(pack.direct, 1, #pack.direct, 1, {})
  for _, need in ipairs(queue) do
    if need.source and not pack.sees[need.id] then
      pack.sees[need.id] = need
      table.insert(pack.visible, need)
      table.move(need.direct, 1, #need.direct, #queue + 1, queue)
    end
  end
  pack.sees[world.engine.id] = world.engine
  table.insert(pack.visible, world.engine)
  table.insert(pack.direct, world.engine)
end

---Appends the chosen packs to the world's: each after its needs, ties by id.
---@param world World
---@param chosen table<string, Pack|false>
local function order(world, chosen)
  local waiting, placed = {}, {}
  for _, pack in pairs(chosen) do
    waiting[#waiting + 1] = pack or nil
  end
  for _, pack in ipairs(waiting) do
    connect(world, pack, chosen)
  end
  local function is_ready(pack)
    for _, need in ipairs(pack.direct) do
      if not placed[need] then
        return false
      end
    end
    return true
  end
  while waiting[1] do
    local index = 1
    while waiting[index] and not is_ready(waiting[index]) do
      index = index + 1
    end
    if not waiting[index] then
      return report_cycle(world, waiting[1], placed)
    end
    local pack = table.remove(waiting, index)
    placed[pack] = true
    widen_sight(world, pack)
    table.insert(world.packs, pack)
  end
end

---@param world World
---@param spec string
---@param roots string[]
---@return Pack?
local function open_named(world, spec, roots)
  if not names.is_valid(spec) or host.open_pack(spec) then
    return manifest.open(world, spec)
  end
  local path, others = packs.locate(world, spec, roots)
  if not path then
    local hint = suggest.hint(spec, others)
    local advice = hint == "" and '; "cresset list" shows those that are' or hint
    world.findings:error(manifest.absent(spec), "missing-pack", 'no pack "%s" is installed%s', spec, advice)
  end
  return path and manifest.open(world, path)
end

---Opens the named packs and all that they need.
---@param world World
---@param specs string[] Ids, folders or zips; the first is the world's main pack.
---@return boolean whole Whether every pack was found and could be put in order.
function packs.choose(world, specs)
  local paths, named = {}, world.named
  for _, spec in ipairs(specs) do
    paths[#paths + 1] = (not names.is_valid(spec) or host.open_pack(spec)) and spec or nil
  end
  local search = { roots = host.pack_roots(paths), chosen = {} }
  for index, spec in ipairs(specs) do
    local pack = search.chosen[spec] or open_named(world, spec, search.roots)
    local twin = pack and search.chosen[pack.id]
    if pack and twin and twin.source:digest() ~= pack.source:digest() then
      world.findings:error(pack.at, "duplicate-id", "another pack with this id is at %s", twin.source.path)
    elseif pack and not twin then
      search.chosen[pack.id], named[#named + 1] = pack, pack
    end
    world.main = index == 1 and pack or world.main
  end
  for _, pack in ipairs(named) do
    gather(world, pack, search, {})
  end
  order(world, search.chosen)
  local count = 0
  for _ in pairs(search.chosen) do
    count = count + 1
  end
  return world.main ~= nil and count == #world.packs - 1
end

---Every installed pack, in look-up order. One that an earlier pack of its id hides is left out.
---@param world World
---@return table[]
function packs.installed(world)
  local list, seen = {}, {}
  for _, root in ipairs(host.pack_roots {}) do
    for _, path in ipairs(host.packs_in(root)) do
      local pack, findings = packs.peek(world, path)
      local given, id = pack and pack.manifest or {}, pack and pack.id or manifest.guess_id(path)
      ---@type table<string, any>
      local entry = { path = path, id = id, title = given.title or id, campaign = given.start ~= nil }
      entry.version, entry.description, entry.art = given.version, given.description, given.art
      entry.authors, entry.problem = given.authors or {}, findings.failed and findings.format(findings.list[1]) or nil
      for _, key in ipairs { "needs", "optional" } do
        entry[key] = {}
        for index, need in ipairs(pack and pack[key] or {}) do
          entry[key][index] = need.id
        end
      end
      list[#list + 1] = not seen[id] and entry or nil
      seen[id] = true
    end
  end
  return list
end

return packs
