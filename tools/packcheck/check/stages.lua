-- Checks one pack: definitions, story, tests and play, in each campaign that it is for.

local Coverage = require "check.coverage"
local Session = require "play.session"
local Verdict = require "check.verdict"
local World = require "load.world"
local code = require "check.code"
local explore = require "check.explore"
local floors = require "check.floors"
local glyphs = require "check.glyphs"
local hidden = require "check.hidden"
local host = require "host"
local packs = require "load.packs"
local seed = require "seed"
local shrink = require "check.shrink"
local story = require "check.story"
local tests = require "check.tests"
local trial = require "check.trial"

local stages = {}

local MOST_FAULTS, MOST_STEPS_QUOTED = 10, 6

---@class CheckRequest
---@field pack string
---@field with string[]
---@field seed string
---@field folder string The current one.
---@field replays string The folder for replays.

---@class Check
---@field request CheckRequest
---@field own table<string, true> The ids of the packs being checked.
---@field verdict Verdict
---@field coverage Coverage
---@field stages table<string, true>
---@field counts table<string, integer>
---@field files table<string, string> The replays to write, by path.

---@param check Check
---@param name string
---@param amount integer
local function count(check, name, amount)
  check.counts[name] = (check.counts[name] or 0) + amount
end

---@param check Check
---@param world World
---@return Pack[]
local function own_packs(check, world)
  local found = {}
  for _, pack in ipairs(world.packs) do
    found[#found + 1] = check.own[pack.id] and pack or nil
  end
  return found
end

---@param check Check
---@param world World
---@return boolean sound
local function check_definitions(check, world)
  local loaded = not world.findings.failed
  for _, pack in ipairs(world.linked and own_packs(check, world) or {}) do
    code.check(world, pack)
    glyphs.check(world, pack)
  end
  check.stages.definitions = true
  check.verdict:collect(world.findings, check.own)
  return loaded and not check.verdict:has_error()
end

---@param check Check
---@param world World
---@param symptom Symptom
---@param path Path
local function report(check, world, symptom, path)
  local text, quoted = trial.replay_text(world, path, check.request.folder), {}
  for _, step in ipairs(trial.steps(path)) do
    quoted[#quoted + 1] = step.id
  end
  local how = #quoted > MOST_STEPS_QUOTED and #quoted .. " actions" or table.concat(quoted, ", ")
  local message = ("%s (seed %s, %s)"):format(
    symptom.message,
    seed.format(path.seed),
    quoted[1] and "after " .. how or "at the start"
  )
  local finding = world.findings:add(symptom.warning and "warning" or "error", symptom.at, symptom.code, message)
  finding.detail = symptom.detail
  finding.replay = ("%s/%s-%s.replay"):format(check.request.replays, finding.pack, host.digest(text):sub(1, 8))
  check.files[finding.replay] = text
end

---Lets go of what only the first two stages read, which takes several times the memory that play needs. Outlines
---are made again if a finding needs one. Play looks only at the node of an ending's `again`.
---@param world World
---@return World
local function lighten(world)
  for _, pack in ipairs(world.packs) do
    pack.outlines = {}
  end
  for _, definition in ipairs(world.all) do
    definition.raw, definition.node = nil, definition.plain.again and definition.node
  end
  world.checks, world.demands, world.openings, world.patches = {}, {}, {}, {}
  return world
end

---@param check Check
---@param session Session
---@param specs string[]
---@param used table<Definition, true>
local function play(check, session, specs, used)
  local world, first_seed = session.world, seed.parse(check.request.seed)
  local looped = check.verdict:has_error("endless-loop")
  local told = looped or check.verdict:has_error("dead-end")
  local run = explore.run(session, first_seed)
  count(check, "actions", run.actions)
  count(check, "games", run.games)
  local broken = false
  for index = 1, math.min(#run.faults, MOST_FAULTS) do
    local symptom = run.faults[index].symptom
    broken = broken or not symptom.warning
    if
      not (
        told and (symptom.code == "dead-end" or symptom.code == "endless-loop" or looped and symptom.code == "limit")
      )
    then
      -- Each try at a step that runs into the CPU limit would cost that limit again.
      local path = run.faults[index].path
      report(check, world, symptom, run.halted and path or shrink.run(session, path, symptom))
    end
  end
  for _, definition in ipairs(broken and {} or world.all) do
    if definition.kind.floor and used[definition] then
      count(check, "floors", floors.check(session, definition, first_seed))
    end
  end
  local symptom, path = hidden.find(broken and {} or run.samples, function()
    return lighten(World.load(specs))
  end)
  if symptom and path then
    report(check, world, symptom, path)
  end
end

---The stages that follow the first.
---@param check Check
---@param world World
---@param specs string[]
local function check_behaviour(check, world, specs)
  local used, bases
  if world.main.start then
    used, bases = story.check(world)
    check.stages.story = true
    check.verdict:collect(world.findings, check.own)
    for _, pack in ipairs(own_packs(check, world)) do
      check.coverage:add(world, pack, used, bases)
    end
  end
  lighten(world)
  local session = Session.new(world, true)
  for _, pack in ipairs(own_packs(check, world)) do
    count(check, "tests", tests.run(session, pack))
  end
  check.stages.tests = true
  if used then
    play(check, session, specs, used)
    check.stages.play = true
    check.coverage:meet(session.met)
  end
  check.verdict:collect(world.findings, check.own)
end

---The paths of the campaigns that an add-on names, or else of the nearest that it needs through others.
---@param world World The add-on's own.
---@return string[]
local function campaigns_of(world)
  local addon = world.main --[[@as Pack]]
  local paths = {}
  for _, need in ipairs(addon.direct) do
    paths[#paths + 1] = need.start and need.source.path or nil
  end
  for _, need in ipairs(addon.optional) do
    local path = not addon.sees[need.id] and packs.locate(world, need.id, host.pack_roots { addon.source.path })
    local pack = path and packs.peek(world, path)
    paths[#paths + 1] = pack and pack.manifest.start and path or nil
  end
  for _, need in ipairs(addon.visible) do
    paths[1] = paths[1] or need.start and need.source.path or nil
  end
  return paths
end

---@param check Check
---@param world World
---@return table
local function result_of(check, world)
  local main, ran, replays = world.main, {}, {}
  for _, name in ipairs { "definitions", "story", "tests", "play" } do
    ran[#ran + 1] = check.stages[name] and name or nil
  end
  for _, finding in ipairs(check.verdict.findings) do
    replays[#replays + 1] = finding.replay
  end
  local pack = { path = check.request.pack, stages = ran, silenced = check.verdict.silenced, replays = replays }
  pack.id = main and main.id or world.findings.list[1].pack
  pack.version, pack.digest = main and main.manifest.version, main and main.source:digest()
  pack.coverage, pack.counts =
    check.stages.play and check.coverage:summary() or host.object {}, host.object(check.counts)
  return { findings = check.verdict.findings, pack = pack, files = host.object(check.files) }
end

---@param request CheckRequest
---@return table
function stages.run(request)
  local check = { request = request, verdict = Verdict.new(), coverage = Coverage.new() }
  check.own, check.stages, check.counts, check.files = {}, {}, {}, {}
  local specs = { request.pack, table.unpack(request.with) }
  local world = World.load(specs)
  for _, pack in ipairs(world.named) do
    check.own[pack.id] = true
  end
  for _, definition in ipairs(world.all) do
    count(check, "definitions", check.own[definition.pack.id] and 1 or 0)
  end
  if check_definitions(check, world) then
    local campaigns = world.main.start and {} or campaigns_of(world)
    if not campaigns[1] then
      check_behaviour(check, world, specs)
    end
    for _, campaign in ipairs(campaigns) do
      local hosted = { campaign, table.unpack(specs) }
      local host_world = World.load(hosted)
      if check_definitions(check, host_world) then
        check_behaviour(check, host_world, hosted)
      end
    end
    count(check, "campaigns", #campaigns)
    check.coverage:warn(world.findings, not check.verdict:has_error())
    check.verdict:collect(world.findings, check.own)
  end
  return result_of(check, world)
end

return stages
