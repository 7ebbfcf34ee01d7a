-- Writes small packs to disk and loads them with the real loader.

local Findings = require "load.findings"
local Session = require "play.session"
local World = require "load.world"
local host = require "host"

local support = dofile(SOURCE_DIR .. "/tests/script/support.lua")

-- `packs` maps ids to files. The key `manifest` adds fields to a pack.lua that is otherwise made up.
function support.write(packs)
  local root = temp_dir()
  for id, files in pairs(packs) do
    local manifest = ('pack "%s" { title = "T", version = "1.0.0", api = 1, %s }'):format(id, files.manifest or "")
    write_file(("%s/%s/pack.lua"):format(root, id), manifest)
    for name, text in pairs(files) do
      if name ~= "manifest" then
        write_file(("%s/%s/%s"):format(root, id, name), text)
      end
    end
  end
  return root
end

function support.load(packs, ...)
  local root, specs = support.write(packs), {}
  for index, id in ipairs { ... } do
    specs[index] = root .. "/" .. id
  end
  return World.load(specs), root
end

-- The findings, one a line, with paths from the folder that holds the packs.
function support.findings(packs, ...)
  local world, root = support.load(packs, ...)
  local lines = {}
  for index, finding in ipairs(world.findings:sorted()) do
    lines[index] = Findings.format(finding):gsub(root:gsub("%p", "%%%0") .. "/", "")
  end
  return table.concat(lines, "\n")
end

function support.sound(packs, ...)
  local world = support.load(packs, ...)
  assert(not world.findings.list[1], world.findings.list[1] and Findings.format(world.findings.list[1]))
  return world
end

function support.begin(packs, ...)
  local session = Session.new(support.sound(packs, ...), true)
  local failure = session:start { seed = 1 }
  assert(not failure, failure and failure.message)
  return session
end

-- A run of a one-file campaign that starts at "a".
function support.story(source)
  return support.begin({ mod = { manifest = 'start = "a"', ["content/a.lua"] = source } }, "mod")
end

function support.act(session, ...)
  for _, id in ipairs { ... } do
    local failure = session:act(id)
    assert(not failure, failure and failure.message)
  end
end

function support.offered(session)
  local ids = {}
  for index, action in ipairs(session.shown.actions) do
    ids[index] = action.enabled and action.id or "(" .. action.id .. ")"
  end
  return table.concat(ids, " ")
end

function support.same(actual, expected)
  support.equal(host.to_json { host.copy(actual) }, host.to_json { expected })
end

return support
