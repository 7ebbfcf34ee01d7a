local host = require "host"
local t = dofile(SOURCE_DIR .. "/tests/script/support.lua")

t.test("a frozen table reads like a plain one", function()
  local frozen = host.freeze { "a", "b", inner = { n = 1 }, run = print }
  t.equal(#frozen, 2)
  t.equal(table.concat(frozen), "ab")
  t.equal(select(2, table.unpack(frozen)), "b")
  t.equal(frozen.inner.n, 1)
  t.equal(frozen.run, print)
  assert(host.is_frozen(frozen.inner) and not host.is_frozen {} and not host.is_frozen(1))
end)

t.test("no way of writing reaches it", function()
  local source = { list = { 2, 1 } }
  local frozen = host.freeze(source)
  for _, attempt in ipairs {
    "f.list = nil",
    "f.new = 1",
    "f.list[1] = 5",
    "table.insert(f.list, 3)",
    "table.remove(f.list)",
    "table.sort(f.list)",
    "table.move({ 9 }, 1, 1, 1, f.list)",
    "for _, list in pairs(f) do list[1] = 5 end",
    "select(2, next(f))[1] = 5",
  } do
    local fault = t.fault("local f = ...\n" .. attempt, nil, frozen)
    t.contains(fault.message, "read-only")
    t.equal(fault.line, 2)
  end
  t.equal(t.result("return select(2, pairs(...))", nil, frozen), nil)
  t.equal(t.result("return getmetatable(setmetatable({}, ...))", nil, frozen), frozen)
  source.list[1] = 7
  t.equal(table.concat(frozen.list), "21")
end)

t.test("shared and frozen parts are reused, and cycles end", function()
  local shared, old = {}, host.freeze {}
  local source = { a = shared, b = shared, old = old }
  source.self = source
  local frozen = host.freeze(source)
  assert(frozen.a == frozen.b and frozen.old == old and frozen.self == frozen and host.freeze(frozen) == frozen)
end)

t.test("a module keeps what it inherits, read-only too", function()
  local module =
    host.freeze(t.result "return setmetatable({}, { __index = { list = { 1 } }, __call = function() return 5 end })")
  t.equal(t.result("return (...)()", nil, module), 5)
  assert(host.is_frozen(module.list))
end)

t.test("a copy is plain and shares nothing", function()
  local shared = { n = 1 }
  local copy = host.copy(host.freeze { shared, shared })
  copy[1].n = 2
  t.equal(copy[2].n, 1)
  t.equal(host.encode(copy), host.encode { { n = 2 }, { n = 1 } })
end)

t.test("nesting stops at 100", function()
  local deep = {}
  for _ = 2, 100 do
    deep = { deep }
  end
  for _, f in ipairs { host.freeze, host.copy, host.encode } do
    f(deep)
    t.raises("limit of 100", f, { deep })
  end
end)
