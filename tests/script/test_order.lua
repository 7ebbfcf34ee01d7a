local host = require "host"
local t = dofile(SOURCE_DIR .. "/tests/script/support.lua")

local function walked(...)
  local keys = {}
  for key in ... do
    keys[#keys + 1] = tostring(key)
  end
  return table.concat(keys, " ")
end

t.test("pairs and next go in one order", function()
  local mixed = { "x", "y", rat = 1, bat = 1, Orc = 1, ba = 1, [""] = 1, ["é"] = 1, [-3] = 1, [1.5] = 1, [true] = 1 }
  for _, value in ipairs { mixed, host.freeze(mixed) } do
    t.equal(walked(pairs(value)), "true -3 1 1.5 2  Orc ba bat rat é")
    t.equal(walked(next, value), "true -3 1 1.5 2  Orc ba bat rat é")
  end
  t.equal(next {}, nil)
  t.equal(next({ [false] = 1, a = 2 }, false), "a")
end)

t.test("tables of every size come out sorted and whole", function()
  for size = 0, 80 do
    local map = {}
    for i = 1, size do
      map[("k%03d"):format(i * 37 % 101)] = i
    end
    local keys = host.keys(map)
    t.equal(#keys, size)
    for i = 2, size do
      assert(keys[i - 1] < keys[i])
    end
    t.equal(walked(pairs(map)), table.concat(keys, " "))
    t.equal(walked(next, map), table.concat(keys, " "))
  end
end)

t.test("keys cleared during a walk are passed over", function()
  for _, walk in ipairs {
    pairs,
    function(map)
      return next, map
    end,
  } do
    local map, met = { a = 1, b = 1, c = 1, d = 1 }, ""
    for key in walk(map) do
      map[key], map.c = nil, nil
      met = met .. key
    end
    t.equal(met, "abd")
  end
end)

t.test("walks with next can nest, and see keys added between them", function()
  local map, met = { a = 1, b = 1, c = 1 }, ""
  for outer in next, map do
    met = met .. outer .. walked(next, map)
  end
  t.equal(met, "aa b cba b cca b c")
  map.bb = 1
  t.equal(walked(next, map), "a b bb c")
end)

t.test("keys without an order are refused", function()
  t.raises("has a table as a key", pairs, { [{}] = 1 })
  t.raises("has a function as a key", next, { [print] = 1 })
end)

t.test("sorting 2,000 tied values keeps their order", function()
  local list = {}
  for i = 1, 2000 do
    list[i] = { rank = i * 7919 % 5, born = i }
  end
  table.sort(list, function(a, b)
    return a.rank < b.rank
  end)
  for i = 2, 2000 do
    local a, b = list[i - 1], list[i]
    assert(a.rank < b.rank or a.rank == b.rank and a.born < b.born)
  end
end)

t.test("a bad comparison loses no value", function()
  local list = { 3, 1, "x", 2 }
  t.raises("attempt to compare", table.sort, list)
  t.equal(table.concat(list), "31x2")
  list[3] = 4
  table.sort(list, function()
    return true
  end)
  table.sort(list)
  t.equal(table.concat(list), "1234")
end)
