-- The messages of a run. Each is kept encoded, so that saving an action costs the same when the log is full.

local host = require "host"

local log = {}

local KEPT, SLACK = 100, 28

---@class LogEntry
---@field text Shown
---@field color string?
---@field turn integer

---@param state State
---@param entry LogEntry
function log.add(state, entry)
  local entries = state.log
  entries[#entries + 1] = host.encode(entry, "the message")
  if #entries == KEPT + SLACK then
    table.move(entries, SLACK + 1, KEPT + 2 * SLACK, 1)
  end
end

local Reader = {}

function Reader:__len()
  return #self.encoded
end

function Reader:__index(index)
  local bytes = self.encoded[index]
  self[index] = bytes and host.decode(bytes)
  return rawget(self, index)
end

---The entries as they now stand, oldest first. Only those that are looked at are decoded.
---@param state State
---@return LogEntry[]
function log.read(state)
  return setmetatable({ encoded = state.log }, Reader)
end

return log
