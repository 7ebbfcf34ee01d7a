-- Any bytes are refused as damaged, or are a state that can be saved and copied again without change.
local host = require "host"

return function(bytes)
  local ok, state = host.guard(host.decode, bytes)
  if not ok then
    assert(state.limit == "memory" or state.message:find "damaged", state.message)
    return
  end
  local saved = host.encode(state)
  assert(host.encode(host.decode(saved)) == saved)
  assert(host.encode(host.copy(state)) == saved)
end
