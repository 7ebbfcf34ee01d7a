-- Splits Lua source into tokens. It accepts any bytes: what is not Lua comes out as one-byte symbols.

local tokens = {}

---Parallel lists, since a large pack has a million tokens.
---@class Tokens
---@field source string
---@field types string[] "name", "string", "number", "eof", or the keyword or symbol itself.
---@field values table<integer, string> A name, a number's digits or a string's contents, escapes unread.
---@field offsets integer[]
---@field lines integer[]
---@field line_starts integer[]

local KEYWORDS = {}
local WORDS = "and break do else elseif end false for function goto if in local nil not or repeat return then true"
for word in (WORDS .. " until while"):gmatch("%a+") do
  KEYWORDS[word] = true
end

local PAIRS = {}
for pair in ("== ~= <= >= // :: << >> .."):gmatch("%S+") do
  PAIRS[pair] = true
end

---@param source string
---@param at integer
---@return string? contents
---@return integer? after
local function long_bracket(source, at)
  local level, from = source:match("^%[(=*)%[()", at)
  if not level then
    return nil
  end
  local first, last = source:find("]" .. level .. "]", from, true)
  return source:sub(from, first and first - 1), (last or #source) + 1
end

---@param source string
---@param at integer
---@return string contents
---@return integer after
local function quoted(source, at)
  local stops, from = "[\\\n" .. source:sub(at, at) .. "]", at + 1
  while true do
    local stop = source:find(stops, from)
    if not stop or source:sub(stop, stop) ~= "\\" then
      return source:sub(at + 1, stop and stop - 1), (stop or #source) + 1
    end
    from = source:match("^z%s*()", stop + 1) or stop + 2
  end
end

---@param source string
---@param at integer
---@return integer after
local function number_end(source, at)
  local exponent = source:find("^0[xX]", at) and "^[pP][+-]" or "^[eE][+-]"
  local after = source:match("^[%w.]+()", at)
  return source:find(exponent, after - 1) and source:match("^%w*()", after + 1) or after
end

---Reads the token or comment at `at`. A comment has no type.
---@param source string
---@param at integer
---@return string? type
---@return integer after
---@return string? value
local function read(source, at)
  local name, after = source:match("^([A-Za-z_][A-Za-z0-9_]*)()", at)
  if name then
    return KEYWORDS[name] and name or "name", after, name
  end
  local first, two = source:sub(at, at), source:sub(at, at + 1)
  local value
  if first == '"' or first == "'" then
    value, after = quoted(source, at)
    return "string", after, value
  elseif two == "--" then
    return nil, select(2, long_bracket(source, at + 2)) or source:find("\n", at, true) or #source + 1
  elseif two:find("^%.?%d") then
    after = number_end(source, at)
    return "number", after, source:sub(at, after - 1)
  elseif PAIRS[two] then
    local symbol = source:match("^%.%.%.", at) or two
    return symbol, at + #symbol
  end
  value, after = long_bracket(source, at)
  return value and "string" or first, after or at + 1, value
end

---@param source string
---@return Tokens
function tokens.scan(source)
  local starts = { 1 }
  for start in source:gmatch("\n()") do
    starts[#starts + 1] = start --[[@as integer]]
  end
  local types, values, offsets, lines = {}, {}, {}, {}
  local count, line, at = 0, 1, source:find("%S")
  while at do
    local token, after, value = read(source, at)
    if token then
      while starts[line + 1] and starts[line + 1] <= at do
        line = line + 1
      end
      count = count + 1
      types[count], values[count], offsets[count], lines[count] = token, value, at, line
    end
    at = source:find("%S", after)
  end
  types[count + 1], offsets[count + 1], lines[count + 1] = "eof", #source + 1, #starts
  return { source = source, types = types, values = values, offsets = offsets, lines = lines, line_starts = starts }
end

---The line of a token, and its column in characters, both from 1.
---@param scanned Tokens
---@param index integer
---@return integer line
---@return integer column
function tokens.position(scanned, index)
  local line = scanned.lines[index]
  local before = scanned.source:sub(scanned.line_starts[line], scanned.offsets[index] - 1)
  return line, (utf8.len(before) or #before) + 1
end

return tokens
