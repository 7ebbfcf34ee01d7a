-- Any bytes scan into tokens in order. Whatever Lua compiles can be outlined, and each name is at its place.
local host = require "host"
local syntax = require "load.syntax"
local tokens = require "load.tokens"

return function(bytes)
  local source = bytes:gsub("\r\n?", "\n")
  local scanned = tokens.scan(source)
  assert(scanned.types[#scanned.types] == "eof")
  for index, offset in ipairs(scanned.offsets) do
    assert(offset > (scanned.offsets[index - 1] or 0))
    local line, column = tokens.position(scanned, index)
    assert(line == select(2, source:sub(1, offset - 1):gsub("\n", "")) + 1 and column >= 1)
    local name = scanned.types[index] == "name" and scanned.values[index]
    assert(not name or source:sub(offset, offset + #name - 1) == name)
  end
  if host.compile(source, "fuzz/a.lua", {}) then
    syntax.outline(source)
  end
end
