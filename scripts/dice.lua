-- Dice expressions: 3d6+2, D20, d%, 4d6kh3, 2d8 + 1d6 - 1.

local dice = {}

local MOST_DICE = 1000
local LARGEST_NUMBER = 1000000000
local LONGEST = 200
local CACHE_SIZE = 1000

---Reads the digits at `at`, if there are any.
---@param source string
---@param at integer
---@return integer? number
---@return integer after
local function read_number(source, at)
  local digits, after = source:match("^(%d+)()", at)
  if not digits then
    return nil, at
  end
  local number = tonumber(digits) --[[@as number]]
  if number > LARGEST_NUMBER then
    error({ ("a number may be at most %d"):format(LARGEST_NUMBER), at })
  end
  return math.tointeger(number), after
end

---Reads the "kh3" or "kl1" that may end a term.
---@param source string
---@param at integer
---@param term DiceTerm
---@return integer after
local function read_keep(source, at, term)
  local which, after = source:match("^%s*k([hl]?)()", at)
  if not which then
    return at
  end
  local keep
  keep, after = read_number(source, after)
  term.keep, term.lowest = keep or 1, which == "l"
  if term.keep < 1 or term.keep > term.count then
    error({ ("cannot keep %d of %d dice"):format(term.keep, term.count), at })
  end
  return after
end

---@param source string
---@param from integer
---@param sign integer
---@return DiceTerm
---@return integer after
local function read_term(source, from, sign)
  local count, at = read_number(source, from)
  local sides_at = source:match("^%s*d%s*()", at)
  if not sides_at then
    if not count then
      error({ "expected a number, or dice such as 2d6", from })
    end
    return { sign = sign, count = count }, at
  end
  local sides
  if source:sub(sides_at, sides_at) == "%" then
    sides, at = 100, sides_at + 1
  else
    sides, at = read_number(source, sides_at)
  end
  if not sides then
    error({ 'expected the number of sides after "d"', sides_at })
  elseif sides < 1 then
    error({ "a die needs at least one side", sides_at })
  elseif count == 0 then
    error({ "roll at least one die", from })
  end
  local term = { sign = sign, count = count or 1, sides = sides }
  return term, read_keep(source, at, term)
end

---@param source string
---@return DiceTerm[]
local function read_terms(source)
  local terms, at, rolled = {}, 1, 0
  repeat
    local operator, from = source:match("^%s*([+-]?)%s*()", at)
    if operator == "" and #terms > 0 then
      error({ 'expected "+" or "-"', from })
    end
    local term
    term, at = read_term(source, from, operator == "-" and -1 or 1)
    terms[#terms + 1] = term
    rolled = rolled + (term.sides and term.count or 0)
    if rolled > MOST_DICE then
      error({ ("at most %d dice can be rolled at once"):format(MOST_DICE), from })
    end
  until source:find("^%s*$", at)
  return terms
end

---@param source string|integer
---@return DiceTerm[]? terms
---@return string? problem
---@return integer? column
function dice.parse(source)
  if type(source) ~= "string" and math.type(source) ~= "integer" then
    return nil, 'expected dice such as "2d6", or a whole number', 1
  end
  source = tostring(source)
  if #source > LONGEST then
    return nil, ("dice may be at most %d characters long"):format(LONGEST), LONGEST + 1
  end
  -- Phones and word processors put in their own minus signs and spaces.
  local plain = source:gsub("\u{2212}", "-"):gsub("\u{2013}", "-"):gsub("\u{a0}", " "):lower()
  local ok, result = pcall(read_terms, plain)
  if ok then
    return result
  end
  local failure = result --[[@as [string, integer] ]]
  return nil, failure[1], failure[2]
end

local cache, cached = {}, 0

---@param roll Dice
---@return DiceTerm[]
local function terms_of(roll)
  if type(roll) == "table" then
    return roll
  end
  local terms = cache[roll]
  if not terms then
    local problem
    terms, problem = dice.parse(roll)
    if not terms then
      error(('bad dice "%s": %s'):format(tostring(roll), problem), 0)
    end
    if cached == CACHE_SIZE then
      cache, cached = {}, 0
    end
    cache[roll], cached = terms, cached + 1
  end
  return terms
end

---@param term DiceTerm
---@param rng Rng
---@return RolledTerm
local function roll_term(term, rng)
  local rolled = { sign = term.sign, count = term.count, sides = term.sides, rolls = {}, dropped = {}, value = 0 }
  if not term.sides then
    rolled.value = term.count
    return rolled
  end
  local rolls, best_first = rolled.rolls, {}
  for die = 1, term.count do
    rolls[die], best_first[die] = rng:below(term.sides) + 1, die
  end
  table.sort(best_first, function(a, b)
    return term.lowest and rolls[a] < rolls[b] or not term.lowest and rolls[a] > rolls[b]
  end)
  for die = 1, term.count do
    rolled.dropped[die] = true
  end
  for rank = 1, term.keep or term.count do
    rolled.dropped[best_first[rank]] = false
    rolled.value = rolled.value + rolls[best_first[rank]]
  end
  return rolled
end

---@param roll Dice
---@param rng Rng
---@return integer total
---@return RolledTerm[] terms
function dice.detail(roll, rng)
  local total, terms = 0, {}
  for index, term in ipairs(terms_of(roll)) do
    terms[index] = roll_term(term, rng)
    total = total + term.sign * terms[index].value
  end
  return total, terms
end

---@param roll Dice
---@param rng Rng
---@return integer
function dice.roll(roll, rng)
  if math.type(roll) == "integer" then
    return roll --[[@as integer]]
  end
  local total, terms = 0, terms_of(roll)
  for index = 1, #terms do
    local term = terms[index]
    local value = term.count
    if term.keep then
      value = roll_term(term, rng).value
    elseif term.sides then
      for _ = 1, term.count do
        value = value + rng:below(term.sides)
      end
    end
    total = total + term.sign * value
  end
  return total
end

---@param roll Dice
---@return integer least
---@return integer most
function dice.range(roll)
  local least, most = 0, 0
  for _, term in ipairs(terms_of(roll)) do
    local low = term.keep or term.count
    local high = low * (term.sides or 1)
    least = least + (term.sign > 0 and low or -high)
    most = most + (term.sign > 0 and high or -low)
  end
  return least, most
end

return dice
