local host = require "host"
local t = dofile(SOURCE_DIR .. "/tests/script/support.lua")

local function stops(limit, source, ...)
  local fault = t.fault("\n" .. source, nil, ...)
  t.equal(fault.limit, limit)
  t.contains(fault.message, limit == "cpu" and "s of CPU time" or "256 MiB")
  t.equal(fault.source, "mod/content/a.lua")
  t.equal(fault.line, 2)
  t.equal(t.result "return 1", 1)
end

t.test("endless loops end, however they are wrapped", function()
  set_cpu_limit(40)
  stops("cpu", "while true do end")
  stops("cpu", "local function f() return f() end f()")
  stops("cpu", "while true do pcall(function() while true do end end) end")
  stops("cpu", "local function spin() while true do end end while true do xpcall(spin, spin) end")
  stops("cpu", "xpcall(error, function() while true do end end)")
  stops("cpu", "return pcall(function() while true do end end)")
  stops("cpu", "table.sort({ 1, 2 }, function() while true do end end)")
  stops("cpu", "string.gsub('a', 'a', function() while true do end end)")
  stops("cpu", "local copy, t = ..., {} for _ = 1, 60 do t = { t, t } end copy(t)", host.copy)
end)

t.test("a nested guard has its own time, and the outer one still ends", function()
  set_cpu_limit(100)
  t.equal(
    t.result("local guard = ... return select(2, guard(function() while true do end end)).limit", nil, host.guard),
    "cpu"
  )
  stops("cpu", "local guard = ... while true do guard(type, 1) for _ = 1, 1000 do end end", host.guard)
end)

t.test("runaway allocation ends, however it is wrapped", function()
  set_cpu_limit(60000)
  stops("memory", "local s = ('x'):rep(1e15)")
  stops("memory", "local s = ('x'):rep(1 << 20) while true do s = s .. s end")
  stops("memory", "local t, s = {}, ('x'):rep(1 << 20) while true do t[#t + 1] = s .. #t end")
  stops("memory", "while true do pcall(string.rep, 'x', 1e12) end")
  stops("memory", "table.move({}, 1, math.maxinteger - 1, 2)")
  stops("memory", "local t, s = {}, ('x'):rep(1024):rep(1 << 16) for i = 1, 9 do t[i] = s end (...)(t)", host.encode)
end)

t.test("garbage does not count", function()
  t.result "local s = ('y'):rep(1 << 20) local kept = s:rep(100) for i = 1, 300 do local _ = s .. i end"
end)

t.test("repeating nothing takes no time", function()
  t.equal(t.result "return (''):rep(1e15)", "")
end)

t.test("endless recursion is an error with a short traceback", function()
  local fault = t.fault "local function f() return 1 + f() end f()"
  t.contains(fault.message, "stack overflow")
  assert(#fault.traceback < 1000)
  t.contains(t.fault("local t = setmetatable({}, { __tostring = tostring }) tostring(t)").message, "stack overflow")
end)
