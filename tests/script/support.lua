local host = require "host"

local support = {}

function support.equal(actual, expected)
  if actual ~= expected then
    error(("expected %q, got %q"):format(tostring(expected), tostring(actual)), 2)
  end
end

function support.contains(text, part)
  if not text:find(part, 1, true) then
    error(("expected %q in %q"):format(part, text), 2)
  end
end

function support.raises(part, f, ...)
  local ok, message = pcall(f, ...)
  if ok then
    error(("expected an error with %q"):format(part), 2)
  end
  support.contains(message, part)
end

-- Runs source text as a pack's file, and gives what host.guard does.
function support.guarded(source, env, ...)
  return host.guard(assert(host.compile(source, "mod/content/a.lua", env or host.environment())), ...)
end

function support.result(source, env, ...)
  local ok, value = support.guarded(source, env, ...)
  assert(ok, not ok and value.message)
  return value
end

function support.fault(source, env, ...)
  local ok, fault = support.guarded(source, env, ...)
  assert(not ok, "no fault in: " .. source)
  return fault
end

function support.test(name, body)
  print(name)
  body()
end

return support
