local World = require "berlin-lite:world"
local floors = require "berlin-lite:floors"
local generate = require "berlin-lite:generate"
local tiles = require "berlin-lite:tiles"

local SEEDS = 250
local DEPTHS = { 1000000, -1000000, 999999, -999999, 65536, -4097, 500, -77 }
for depth = -12, 19 do
  table.insert(DEPTHS, depth)
end

local function drawing(floor)
  return table.concat(floor.map:rows(tiles.OUTLINE), "\n")
end

local function fault_of(floor)
  local map, taken = floor.map, {}
  if #map:regions() ~= 1 then
    return "it is not connected"
  elseif map:count(tiles.UP) ~= 1 or map:count(tiles.DOWN) ~= 1 then
    return "it lacks a stair, or has two"
  end
  local stairs = { floor.up, floor.down }
  if map:get(floor.entrance.x, floor.entrance.y) ~= tiles.UP then
    table.insert(stairs, floor.entrance)
  end
  for _, list in ipairs { stairs, floor.things, floor.monsters } do
    for _, placed in ipairs(list) do
      local cell = map:index(placed.x, placed.y)
      if taken[cell] or map:is_solid(placed.x, placed.y) then
        return ("%s is stacked or walled in at %d,%d"):format(placed.id or placed.kind, placed.x, placed.y)
      end
      taken[cell] = true
    end
  end
end

test("10,000 floors are connected, have both stairs, and have nothing stacked", function(t)
  t:equal(SEEDS * #DEPTHS, 10000)
  for seed = 1, SEEDS do
    t:start { seed = seed * 0x9E3779B97F4A7C15 }
    t:arrange(function(game)
      local placed = {}
      for _, depth in ipairs(DEPTHS) do
        local floor = generate.floor(game, game:def("berlin-lite:crawl"), depth)
        local fault = fault_of(floor)
        t:expect(not fault, fault and ("seed %d, depth %d: %s\n%s"):format(seed, depth, fault, drawing(floor)))
        for _, list in ipairs { floor.things, floor.monsters } do
          for _, found in ipairs(list) do
            local name = found.id or found.kind
            placed[name] = (placed[name] or 0) + 1
          end
        end
      end
      for name, count in pairs { wick_eater = 1, pim = 1, clapper = 1, glowcap = 2, beacon = 1 } do
        t:equal(placed["berlin-lite:" .. name], count, name)
      end
    end)
  end
end)

test("floors come out the same in any order of visiting", function(t)
  for seed = 1, 6 do
    local first = {}
    for pass = 1, 2 do
      t:start { at = "berlin-lite:crawl", seed = seed }
      t:arrange(function(game)
        for _, depth in ipairs(core.rng(pass):shuffle(copy(DEPTHS))) do
          local world = World.of(game)
          floors.enter(world, depth)
          local found = { drawing(world.floor) }
          for _, thing in ipairs(world.floor.things) do
            table.insert(found, { thing.id or thing.kind, thing.x, thing.y, thing.count })
          end
          for _, actor in ipairs(world.floor.actors) do
            table.insert(found, { actor.kind, actor.x, actor.y })
          end
          first[depth] = first[depth] or found
          t:equal(found, first[depth], "depth " .. depth)
        end
      end)
    end
  end
end)
