-- The commands map, graph and explain.

local Session = require "play.session"
local console = require "play.console"
local finish = require "schema.finish"
local floors = require "check.floors"
local flow = require "check.flow"
local location = require "load.location"
local names = require "load.names"
local output = require "check.output"
local reach = require "check.reach"
local seed = require "seed"
local subject = require "check.subject"

local inspect = {}

---@param lines string[]
---@return Answer
local function answer(lines)
  for index, line in ipairs(lines) do
    lines[index] = output.harmless(line)
  end
  return { text = table.concat(lines, "\n") .. "\n" }
end

---The mode with floors that is nearest to the start.
---@param world World
---@param start string?
---@return Definition?
local function mode_with_floors(world, start)
  ---@type any
  local first = start and names.find(world.main, "id", start) or world.definitions[world.main.start]
  local places = first.kind and first.kind.enterable and flow.spread({ first }, flow.onward(flow.graph(world))) or {}
  for _, list in ipairs { places, world.all } do
    for _, definition in ipairs(list) do
      if definition.kind.floor and (list == places or definition.pack == world.main) then
        return definition
      end
    end
  end
end

---@param request {pack: string, with: string[], seed: string, depth: integer, start: string?}
---@return Answer?
function inspect.map(request)
  local world, refusal = subject.load(request, true)
  local mode = world and mode_with_floors(world, request.start)
  if not world or not mode then
    return refusal or subject.refusal(('"%s" has no mode with floors'):format(request.pack), 1)
  end
  local session, floor = Session.new(world, false), nil
  local failure = session:start { seed = seed.parse(request.seed), start = request.start }
  if not failure then
    floor, failure = floors.make(session, mode, request.depth)
  end
  if not floor then
    return subject.refusal(
      failure and failure.message or ('"%s" has no floor at depth %d'):format(mode.name, request.depth),
      1
    )
  end
  return answer(floor.rows)
end

local NODE_STYLES = {
  won = "shape=doubleoctagon, color=darkgreen",
  lost = "shape=doubleoctagon, color=red",
  scene = "shape=box",
  shop = "shape=house",
}
local EDGE_STYLES = { open = ", style=dashed, dir=both", exit = ", style=bold" }

---@param request {pack: string, with: string[]}
---@return Answer?
function inspect.graph(request)
  local world, refusal = subject.load(request)
  if not world then
    return refusal
  end
  local graph, starts = flow.graph(world), { world.definitions[world.main.start] }
  local function name_of(definition)
    return '"' .. (definition.pack == world.main and definition.name or definition.id) .. '"'
  end
  for _, definition in ipairs(world.all) do
    starts[#starts + 1] = definition.pack == world.main
        and graph[definition]
        and reach.needs_a_way_in(definition)
        and definition
      or nil
  end
  local lines = { ('digraph "%s" {'):format(world.main.id) }
  for _, place in ipairs((flow.spread(starts, flow.onward(graph)))) do
    local style = NODE_STYLES[place.kind.name == "ending" and place.plain.outcome or place.kind.name] or "shape=box3d"
    lines[#lines + 1] = ("  %s [%s%s];"):format(
      name_of(place),
      style,
      place.id == world.main.start and ", penwidth=3" or ""
    )
    for _, way in ipairs(graph[place].ways) do
      local label = (way.label or ""):gsub('[\\"]', "\\%0")
      lines[#lines + 1] = ('  %s -> %s [label="%s"%s];'):format(
        name_of(place),
        name_of(way.to),
        label,
        EDGE_STYLES[way.verb] or ""
      )
    end
  end
  lines[#lines + 1] = "}"
  return answer(lines)
end

---@param definition Definition
---@param at Location
---@return string
local function origin(definition, at)
  local root = at
  while root.parent do
    root = root.parent --[[@as Location]]
  end
  local how = root.patch and ("patched by %s"):format(root.pack.id)
  if not (root.name and names.find(root.pack, definition.kind.space, root.name) == definition) then
    how = ("from %s"):format(root.label) .. (root.patch and " in " .. root.pack.id or "")
  end
  return location.describe(at) .. (how and " (" .. how .. ")" or "")
end

---@param rows string[][]
---@param world World
---@param definition Definition
---@param path string
---@param node Node
local function add_rows(rows, world, definition, path, node)
  local declared = node.kind and node.kind.fields or node.type.type == "record" and node.type.fields
  local prefix = path == "" and "" or path .. "."
  for key, field in pairs(declared or {}) do
    local given, default = node.fields[key], field.default ~= nil and finish.default(world, field)
    if given and not given.none then
      add_rows(rows, world, definition, prefix .. key, given)
    elseif default then
      rows[#rows + 1] = { prefix .. key .. " = " .. console.inspect(finish.value(world, default)), "the default" }
    end
  end
  for key, inner in pairs(not declared and (node.items or node.fields) or {}) do
    add_rows(rows, world, definition, ("%s[%s]"):format(path, inner.name or key), inner)
  end
  if node.value ~= nil then
    local shown = type(node.value) == "function" and "function" or console.inspect(node.value):gsub("\n", "n")
    rows[#rows + 1] = { path .. " = " .. shown, origin(definition, node.at) }
  end
end

---@param lines string[]
---@param world World
---@param definition Definition
local function add_explanation(lines, world, definition)
  local rows, width = {}, 0
  add_rows(rows, world, definition, "", definition.node)
  for _, row in ipairs(rows) do
    width = math.max(width, utf8.len(row[1]) <= 48 and utf8.len(row[1]) or 0)
  end
  local base = definition.base and (', based on "%s"'):format(definition.base.id) or ""
  lines[#lines + 1] = ('%s "%s"%s  %s'):format(
    definition.kind.name,
    definition.id,
    base,
    location.describe(definition.at)
  )
  for _, row in ipairs(rows) do
    lines[#lines + 1] = "  " .. row[1] .. (" "):rep(width - utf8.len(row[1])) .. "  " .. row[2]
  end
end

---@param request {pack: string, with: string[], id: string}
---@return Answer?
function inspect.explain(request)
  local world, refusal = subject.load(request)
  if not world then
    return refusal
  end
  local lines = {}
  for _, space in ipairs { "id", "var", "fact" } do
    local definition = space == "id" and world.definitions[request.id] or nil
    for _, pack in ipairs(world.named) do
      definition = definition or names.find(pack, space, request.id) --[[@as Definition]]
    end
    if definition then
      add_explanation(lines, world, definition)
    end
  end
  if not lines[1] and names.find(world.main, "kind", request.id) then
    return subject.refusal(
      ('"%s" is a kind; "cresset reference %s" lists its fields'):format(request.id, request.pack),
      1
    )
  end
  return lines[1] and answer(lines)
    or subject.refusal(names.explain_missing(world.main, "id", request.id, "definition"), 1)
end

return inspect
