-- An outline of a Lua file that is known to compile: its calls, tables, strings and globals, each with its
-- token. Lua's debug information has no columns, and no lines for a table's fields.

local tokens = require "load.tokens"

local syntax = {}

---@class Expression
---@field type "name"|"string"|"table"|"index"|"call"|"other"
---@field at integer Its first token; for an index or a method call, that of the key.
---@field name string? A name, an index's constant key, or a call's method.
---@field global boolean?
---@field value string? A string's contents.
---@field declared boolean? Whether a string is part of a definition, and not of code.
---@field holds Expression? What a local was first given.
---@field object Expression? What is indexed or called.
---@field entries table<string|integer, {at: integer, value: Expression}>? A table's fields or a call's arguments.
---@field line integer? The line on which a call's whole expression begins, which is the one Lua reports.

---@class Outline
---@field tokens Tokens
---@field calls Expression[]
---@field calls_by_line table<integer, Expression[]>
---@field indexes Expression[]
---@field strings Expression[]
---@field globals Expression[] Every use of a global name.
---@field assigned table<string, true> The globals that the file sets.
---@field repeated {key: string, at: integer, first: integer}[] Keys given twice in one table.

---@param list string
---@return table<string, true>
local function set_of(list)
  local set = {}
  for word in list:gmatch("%S+") do
    set[word] = true
  end
  return set
end

local UNARY = set_of("not - # ~")
local BINARY = set_of("+ - * / // % ^ .. < <= > >= == ~= and or & | ~ << >>")
local BLOCK_END = set_of("end else elseif until eof")
local ARGUMENTS = set_of("( { string")

---@class Parser
---@field outline Outline
---@field types string[]
---@field values table<integer, string>
---@field at integer
---@field declaring boolean? Whether this is within `kind "id" { }`, and in no function there.
---@field scope table<string, Expression|true> Locals in sight; outer scopes show through its metatable.
local Parser = {}
Parser.__index = Parser

---Steps over the next token, if it is of this type.
---@param token string
---@return boolean
function Parser:accept(token)
  local matches = self.types[self.at] == token
  self.at = self.at + (matches and 1 or 0)
  return matches
end

---@return string value
function Parser:take()
  self.at = self.at + 1
  return self.values[self.at - 1]
end

---Parses a block in a scope of its own, and steps over the word that ends it.
---@param locals string[]
---@return string closer
function Parser:block(locals)
  local outer = self.scope
  self.scope = setmetatable({}, { __index = outer })
  for _, name in ipairs(locals) do
    self.scope[name] = true
  end
  while not BLOCK_END[self.types[self.at]] do
    self:statement()
  end
  local closer = self.types[self.at]
  self:take()
  if closer == "until" then
    self:expression()
  end
  self.scope = outer
  return closer
end

---A list of names being declared, with any attributes skipped.
---@return string[]
function Parser:names()
  local names = {}
  repeat
    if self.types[self.at] == "name" then
      names[#names + 1] = self:take()
      self.at = self.at + (self.types[self.at] == "<" and 3 or 0)
    end
  until not self:accept(",")
  return names
end

---@param is_method boolean?
function Parser:body(is_method)
  self:accept("(")
  local parameters = self:names()
  parameters[#parameters + 1] = is_method and "self" or nil
  self:accept("...")
  self:accept(")")
  local declaring = self.declaring
  self.declaring = false
  self:block(parameters)
  self.declaring = declaring
end

---@return Expression
function Parser:table()
  local node, position = { type = "table", at = self.at, entries = {} }, 0
  self:take()
  while not self:accept("}") do
    local at = self.at
    local key
    if self.types[at] == "name" and self.types[at + 1] == "=" then
      key = self:take()
    elseif self:accept("[") then
      local digits = self.types[self.at] == "number" and self.types[self.at + 1] == "]" and self.values[self.at]
      key = self:expression().value or digits and math.tointeger(tonumber(digits)) or nil
      self:accept("]")
    else
      position = position + 1
      key = position
    end
    self:accept("=")
    local value = self:expression()
    if key and node.entries[key] then
      table.insert(self.outline.repeated, { key = tostring(key), at = at, first = node.entries[key].at })
    end
    if key then
      node.entries[key] = { at = at, value = value }
    end
    local _ = self:accept(",") or self:accept(";")
  end
  return node
end

---@return {at: integer, value: Expression}[]
function Parser:expressions()
  local list = {}
  repeat
    local at = self.at
    list[#list + 1] = { at = at, value = self:expression() }
  until not self:accept(",")
  return list
end

---@param call Expression
---@return Expression
function Parser:arguments(call)
  local declaring, opening = self.declaring, call.object --[[@as Expression]]
  if opening.type == "call" and not call.name and not opening.name and opening.entries[1] then
    self.declaring, opening.entries[1].value.declared = true, true
  end
  if not self:accept("(") then
    call.entries = { { at = self.at, value = self:simple() } }
  elseif self:accept(")") then
    call.entries = {}
  else
    call.entries = self:expressions()
    self:accept(")")
  end
  self.declaring = declaring
  local by_line = self.outline.calls_by_line
  by_line[call.line] = by_line[call.line] or {}
  table.insert(by_line[call.line], call)
  table.insert(self.outline.calls, call)
  return call
end

---@return Expression
function Parser:primary()
  if self:accept("(") then
    local inner = self:expression()
    self:accept(")")
    return inner
  end
  local node = { type = "name", at = self.at, name = self:take() }
  local found = self.scope[node.name]
  if not found then
    node.global = true
    table.insert(self.outline.globals, node)
  elseif found ~= true then
    node.holds = found
  end
  return node
end

---@return Expression
function Parser:suffixed()
  local first, line = self.at, self.outline.tokens.lines[self.at]
  local node = self:primary()
  while true do
    if self:accept(".") then
      node = { type = "index", object = node, at = self.at, name = self:take() }
      table.insert(self.outline.indexes, node)
    elseif self:accept("[") then
      node = { type = "index", object = node, at = self.at, name = self:expression().value }
      self:accept("]")
    elseif self:accept(":") then
      node = self:arguments { type = "call", object = node, line = line, at = self.at, name = self:take() }
    elseif ARGUMENTS[self.types[self.at]] then
      node = self:arguments { type = "call", object = node, line = line, at = first }
    else
      return node
    end
  end
end

---@return Expression
function Parser:simple()
  local at, token = self.at, self.types[self.at]
  if token == "{" then
    return self:table()
  elseif token == "name" or token == "(" then
    return self:suffixed()
  end
  local value = self:take()
  if token == "string" then
    local node = { type = "string", at = at, value = value, declared = self.declaring }
    table.insert(self.outline.strings, node)
    return node
  elseif token == "function" then
    self:body()
  end
  return { type = "other", at = at }
end

---Precedence does not matter to an outline, so operands are simply read in turn.
---@return Expression
function Parser:expression()
  local at, operators = self.at, -1
  local node
  repeat
    while UNARY[self.types[self.at]] do
      self.at, operators = self.at + 1, operators + 1
    end
    node, operators = self:simple(), operators + 1
  until not (BINARY[self.types[self.at]] and self:accept(self.types[self.at]))
  return operators == 0 and node or { type = "other", at = at }
end

---@param target Expression
function Parser:assign(target)
  if target.global then
    self.outline.assigned[target.name] = true
  end
end

function Parser:local_statement()
  if self:accept("function") then
    self.scope[self:take()] = true
    return self:body()
  end
  local names = self:names()
  local values = self:accept("=") and self:expressions() or {}
  for index, name in ipairs(names) do
    self.scope[name] = values[index] and values[index].value or true
  end
end

function Parser:function_statement()
  local target, plain = self:primary(), true
  while self:accept(".") do
    plain = not self:take()
  end
  local is_method = self:accept(":") and self:take() ~= nil
  if plain and not is_method then
    self:assign(target)
  end
  self:body(is_method)
end

function Parser:statement()
  if self:accept("local") then
    self:local_statement()
  elseif self:accept("function") then
    self:function_statement()
  elseif self:accept("if") or self:accept("while") then
    local closer
    repeat
      self:expression()
      self:take()
      closer = self:block {}
    until closer ~= "elseif"
    if closer == "else" then
      self:block {}
    end
  elseif self:accept("for") then
    local names = self:names()
    self:take()
    self:expressions()
    self:take()
    self:block(names)
  elseif self:accept("do") or self:accept("repeat") then
    self:block {}
  elseif self:accept("return") then
    if not BLOCK_END[self.types[self.at]] and self.types[self.at] ~= ";" then
      self:expressions()
    end
  elseif self:accept("goto") or self:accept("::") then
    self:take()
    self.at = self.at + (self.types[self.at - 2] == "::" and 1 or 0)
  elseif not (self:accept(";") or self:accept("break")) then
    local targets = { self:suffixed() }
    while self:accept(",") do
      targets[#targets + 1] = self:suffixed()
    end
    if self:accept("=") then
      self:expressions()
      for _, target in ipairs(targets) do
        self:assign(target)
      end
    end
  end
end

---@param source string Lua that compiles.
---@return Outline
function syntax.outline(source)
  local scanned = tokens.scan(source)
  local outline = {
    tokens = scanned,
    calls = {},
    calls_by_line = {},
    indexes = {},
    strings = {},
    globals = {},
    assigned = {},
    repeated = {},
  }
  local parser = { outline = outline, types = scanned.types, values = scanned.values, at = 1, scope = {} }
  setmetatable(parser, Parser):block { "_ENV" }
  return outline
end

return syntax
