local core = require "core"
local host = require "host"
local support = dofile(SOURCE_DIR .. "/tests/script/support.lua")
local test, equal = support.test, support.equal

local function sample()
  local rng, turns = core.rng(9, "saving"), core.scheduler()
  local grid = core.grid(7, 5, { { solid = true, opaque = true }, { cost = 4 } })
  grid:scatter(rng, 1, 20)
  grid:scatter(rng, 2, 30)
  for id = 1, 20 do
    turns:add(id, 30 * id)
  end
  turns:after(-5, 130)
  for _ = 1, 25 do
    turns:next()
  end
  return { grid = grid, rng = rng, turns = turns }
end

-- Uses each value in a way that depends on all of its state.
local function future(state)
  local events, field, sight = {}, core.field(), core.sight()
  field:compute(state.grid, { x = 0, y = 0 })
  sight:compute(state.grid, 0, 0)
  for i = 1, 200 do
    events[i] = ("%s %s %d"):format(state.turns:next(), field:at(state.rng:below(7), i % 5), sight:count())
  end
  state.grid:set(0, 0, 1)
  return table.concat(events, ",")
end

test("a saved or copied state has the same future, and shares nothing", function()
  local state = sample()
  local bytes = host.encode(state, "state")
  local restored, copied = host.decode(bytes), host.copy(state)
  equal(host.encode(restored, "state"), bytes)
  equal(host.encode(copied, "state"), bytes)
  local expected = future(sample())
  equal(future(state), expected)
  equal(future(restored), expected)
  equal(future(copied), expected)
  equal(host.encode(restored, "state"), host.encode(state, "state"))
end)

test("derived values are refused in state, by their path", function()
  for _, name in ipairs { "sight", "light", "field", "route" } do
    support.raises("state.kept", host.encode, { kept = core[name]() }, "state")
  end
end)

test("damaged bytes are refused, or give values that are safe to use", function()
  local rng, refused = core.rng(4), 0
  for name, value in pairs(sample()) do
    local bytes = host.encode(value, name)
    for length = 0, #bytes - 1 do
      assert(not pcall(host.decode, bytes:sub(1, length)), "a cut " .. name .. " was accepted")
    end
    for _ = 1, 1500 do
      local at, state = rng:between(1, #bytes), sample()
      local ok, damaged = pcall(host.decode, bytes:sub(1, at - 1) .. string.char(rng:below(256)) .. bytes:sub(at + 1))
      refused = refused + (ok and 0 or 1)
      if ok and type(damaged) == "userdata" then
        state[name] = damaged
        future(state)
      end
    end
  end
  assert(refused > 500, refused)
end)

test("a scheduler whose turns share a place in the tie order is refused", function()
  for _, ticks in ipairs { 5, 9 } do
    local turns = core.scheduler()
    turns:after(1, 5)
    turns:after(2, ticks)
    -- The bytes end with the second turn's serial, 1, and three fields that are 0 for an event.
    local bytes = host.encode(turns, "turns")
    equal(bytes:sub(-4), "\1\0\0\0")
    support.raises("damaged", host.decode, bytes:sub(1, -5) .. "\0\0\0\0")
  end
end)
