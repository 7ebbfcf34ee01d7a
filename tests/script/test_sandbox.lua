local host = require "host"
local t = dofile(SOURCE_DIR .. "/tests/script/support.lua")

t.test("a pack's globals are exactly the allow-list", function()
  local env = host.environment()
  t.equal(
    table.concat(host.keys(env), " "),
    "_VERSION assert error getmetatable ipairs math next pairs pcall print select setmetatable string table "
      .. "tonumber tostring type utf8 xpcall"
  )
  t.equal(
    table.concat(host.keys(env.math), " "),
    "abs ceil floor fmod huge max maxinteger min mininteger modf pi sqrt tointeger type ult"
  )
  t.equal(env.string.dump, nil)
  t.equal(t.result [[return ("").dump]], nil)
end)

t.test("a pack's changes to the standard tables stay its own", function()
  t.result [[string.upper, table.concat, math.floor, pairs, mine = nil, nil, nil, nil, 1]]
  t.equal(t.result [[return table.concat { string.upper "a", ("b"):upper(), math.floor(1.5), mine }]], "AB1")
  t.equal(("c"):upper(), "C")
end)

t.test("metatables of strings, of the library and of other packs are closed", function()
  t.equal(t.result [[return getmetatable ""]], nil)
  local others = t.result [[return setmetatable({}, { __index = { n = 1 } })]]
  for _, object in ipairs { setmetatable({}, {}), host.freeze {}, others } do
    t.equal(t.result([[return getmetatable(...)]], nil, object), nil)
    t.contains(t.fault([[setmetatable(..., nil)]], nil, object).message, "protected")
  end
end)

t.test("a pack's own classes work as in plain Lua", function()
  t.result [[
    local Base = {}
    Base.__index = Base
    local object = setmetatable({ n = 2 }, Base)
    function Base:twice() return 2 * self.n end
    assert(object:twice() == 4 and getmetatable(object) == Base)
    assert(getmetatable(setmetatable(object, nil)) == nil)
    assert(getmetatable(setmetatable({}, { __metatable = "closed" })) == "closed")
    assert(tostring(setmetatable({}, { __tostring = function() return "it" end })) == "it")
  ]]
end)

t.test("finalizers, weak tables and closing are refused, and do nothing when added later", function()
  for _, name in ipairs { "__gc", "__mode", "__close" } do
    t.contains(t.fault(("setmetatable({}, { %s = 'k' })"):format(name)).message, name)
  end
  t.equal(
    t.result [[
    local meta = {}
    local cache = setmetatable({ {} }, meta)
    meta.__mode = "v"
    for i = 1, 300000 do local garbage = { i } end
    return #cache
  ]],
    1
  )
  local fault = t.fault [[
    local meta = {}
    local object = setmetatable({}, meta)
    meta.__close = print
    local closing <close> = object
  ]]
  t.contains(fault.message, "non-closable")
end)

t.test("no address is shown", function()
  t.equal(t.result [[return tostring {} .. tostring(print) .. ("%5s%%%s"):format({}, 0 / 0)]], "tablefunctiontable%nan")
  t.contains(t.fault([[return ("%d %-8p"):format(1, {})]]).message, "'%p' is not available")
  t.contains(t.fault([[return ("%"):format(1)]]).message, "invalid conversion")
end)

t.test("bytecode is refused", function()
  local chunk, message = host.compile("\27Lua\x54\0", "mod/a.lua", {})
  t.equal(chunk, nil)
  t.contains(message, "mod/a.lua:1: attempt to load a binary chunk")
end)

t.test("long file names are never cut", function()
  local name = "mod/" .. ("folder/"):rep(20) .. "a.lua"
  t.contains(select(2, host.compile("\nx = = 1", name, {})), name .. ":2: unexpected symbol")
  local _, fault = host.guard(host.compile("\nerror 'no'", name, host.environment()))
  t.equal(fault.source, name)
  t.equal(fault.message, "no")
end)

t.test("a fault has the pack's file, line and frames", function()
  local fault = t.fault "local function inner(x)\n  return x.y.z\nend\nlocal z = inner {}\n"
  t.equal(fault.message, "attempt to index a nil value (field 'y')")
  t.equal(fault.source, "mod/content/a.lua")
  t.equal(fault.line, 2)
  t.equal(fault.limit, nil)
  t.equal(fault.traceback, "mod/content/a.lua:2: in function 'inner'\nmod/content/a.lua:4: in the file's main part")
end)

t.test("an error in the library is blamed on the pack's call", function()
  local value = {}
  local fault = t.fault("local call = ...\n\ncall()", nil, function()
    error(value)
  end)
  t.equal(fault.line, 3)
  t.equal(fault.value, value)
  t.contains(t.fault("error()").message, "nil value")
end)

t.test("ordinary errors can be caught", function()
  t.equal(t.result [[return select(2, pcall(error, "a")) .. select(2, xpcall(error, string.upper, "b"))]], "aB")
  t.equal(t.result [[return select("#", xpcall(function(...) return ... end, print, 1, nil, 3))]], 4)
end)
