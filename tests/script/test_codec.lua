local host = require "host"
local t = dofile(SOURCE_DIR .. "/tests/script/support.lua")

local function same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then
    return a == b and math.type(a) == math.type(b)
  end
  for key, value in pairs(a) do
    if not same(value, b[key]) then
      return false
    end
  end
  return #host.keys(a) == #host.keys(b)
end

local SCALARS = { true, false, 0, -1, 127, 128, math.maxinteger, math.mininteger, 1.0, -0.1, 1e308, "", "a\0\xff" }
local KEYS = { 1, 2, 3, 4, 0, -1, 1 << 40, "", "a", "ab", "1", "é" }

local function random_value(rng, depth)
  if depth == 0 or rng:chance(1, 3) then
    return rng:pick(SCALARS)
  end
  local value = {}
  for _ = 1, rng:below(9) do
    value[rng:pick(KEYS)] = random_value(rng, depth - 1)
  end
  return value
end

t.test("the format is fixed, since saves and hashes outlive the build", function()
  local bytes = host.encode { true, 300, [-2] = 0.5, hp = "x" }
  t.equal(bytes, "\1\7\2\2" .. "\2\3\xac\2" .. "\4\1\5\0\0\0\0\0\0\xe0\x3f" .. "\6\2hp\6\1x")
  t.equal(host.digest "", "2d06800538d394c2")
end)

t.test("equal values give equal bytes, however they were built", function()
  local backwards = { gone = 1 }
  for i = 5, 1, -1 do
    backwards[i] = i
  end
  backwards.gone, backwards[4] = nil, nil
  t.equal(host.encode(backwards), host.encode { 1, 2, 3, nil, 5 })
end)

t.test("what cannot be saved is named by its path", function()
  local shared = {}
  for part, value in pairs {
    ["state.foes[2].think: it is a function"] = { foes = { 1, { think = print } } },
    ['state["a b"]: it is NaN'] = { ["a b"] = 0 / 0 },
    ["state.hp: it is not a finite number"] = { hp = math.huge },
    ["state.target: the same table is also at state.foes[1]"] = { foes = { shared }, target = shared },
    ["state.kind: it is a frozen definition"] = { kind = host.freeze {} },
    ["state.hero: it has a metatable"] = { hero = setmetatable({}, {}) },
    ["state.seen: it has a key that is neither"] = { seen = { [0.5] = true } },
  } do
    t.raises(part, host.encode, value, "state")
  end
end)

t.test("a table met twice is found among thousands", function()
  local list = {}
  for i = 1, 5000 do
    list[i] = {}
  end
  t.equal(#host.decode(host.encode(list)), 5000)
  list[5001] = list[3]
  t.raises("list[5001]: the same table is also at list[3]", host.encode, list, "list")
end)

local core = require "core"

t.test("random values come back as they were", function()
  local rng = core.rng(1)
  for _ = 1, 500 do
    local value = random_value(rng, 4)
    assert(same(value, host.decode(host.encode(value))))
  end
end)

t.test("damaged bytes are refused, or are some other value's encoding", function()
  local rng = core.rng(2)
  for _ = 1, 500 do
    local bytes = host.encode(random_value(rng, 3))
    local at = rng:between(1, #bytes)
    t.raises("damaged", host.decode, bytes:sub(1, at - 1))
    t.raises("damaged", host.decode, bytes .. "\0")
    local changed = bytes:sub(1, at - 1) .. string.char(rng:below(10)) .. bytes:sub(at + 1)
    local ok, value = pcall(host.decode, changed)
    assert(not ok or host.encode(value) == changed)
  end
  t.raises("damaged", host.decode, "\1" .. ("\7\1\0"):rep(100000))
  t.raises("damaged", host.decode, "\1\7\xff\xff\xff\xff\xff\xff\xff\xff\x7f\0")
end)

t.test("the core's values are saved and copied, and count as being in one place", function()
  local rng = core.rng(3)
  rng:bits()
  local saved, copied = host.decode(host.encode { rng })[1], host.copy { rng }[1]
  local expected = rng:bits()
  assert(saved:bits() == expected and copied:bits() == expected)
  t.raises("is also at value.a", host.encode, { a = rng, b = rng })
end)
