-- The first half of making a floor: its terrain, from a generator or a plan, with vaults set in.
local World = require "world"
local mapgen = require "cresset:mapgen"
local tables = require "private.tables"
local tiles = require "tiles"

---@param draft CrawlDraft
---@param vault table
---@param whole boolean? Whether it is the plan of the whole floor.
---@return boolean fitted
local function stamp(draft, vault, whole)
  local legend = copy(tiles.LEGEND)
  for _, marks in ipairs { vault.monsters, vault.items, vault.features, vault.traps } do
    for mark in pairs(marks) do
      legend[mark] = tiles.FLOOR
    end
  end
  local options = { rows = copy(vault.rows), legend = legend, avoid = draft.vaults }
  if whole then
    options.x, options.y, options.turn = 0, 0, false
  end
  local placed = mapgen.vault(draft.map, draft.rng, options) --[[@as table?]]
  if placed then
    placed.vault = vault
    table.insert(draft.vaults, placed)
  end
  return placed ~= nil
end

---Walls up the doors of vaults that open onto rock.
---@param draft CrawlDraft
local function seal_blind_doors(draft)
  local map = draft.map
  for _, placed in ipairs(draft.vaults) do
    for _, door in ipairs(placed.marks["+"] or {}) do
      local ways = 0
      for _, way in ipairs(World.DIRECTIONS) do
        ways = ways + (map:is_solid(door.x + way.x, door.y + way.y) and 0 or 1)
      end
      map:set(door.x, door.y, ways > 1 and tiles.DOOR or tiles.WALL)
    end
  end
end

---@param map Grid
---@param generator string
local function check_dug(map, generator)
  local width, height = map:size()
  local known = 0
  for tile = tiles.WALL, tiles.GROUND do
    known = known + map:count(tile)
  end
  if known < width * height then
    error(('the generator "%s" wrote a number outside tiles.WALL to tiles.GROUND'):format(generator), 0)
  elseif map:count(tiles.FLOOR) == 0 then
    error(('the generator "%s" dug no tiles.FLOOR'):format(generator), 0)
  end
end

---@param draft CrawlDraft
---@param uniques table[]
---@return boolean sound Whether every unique vault fitted and all parts are joined.
return function(draft, uniques)
  local zone, rng = draft.zone, draft.rng
  draft.vaults = {}
  if zone.plan then
    local plan = draft.game:def(zone.plan)
    draft.map = core.grid(#plan.rows[1], #plan.rows, tiles.KINDS, tiles.WALL)
    stamp(draft, plan, true)
  else
    draft.map = core.grid(zone.width, zone.height, tiles.KINDS, tiles.WALL)
    draft.game:def(zone.generator).dig(draft.map, rng)
    check_dug(draft.map, zone.generator)
  end
  for _, unique in ipairs(uniques) do
    if unique.kind == "berlin-lite:vault" and not stamp(draft, unique) then
      return false
    end
  end
  if zone.plan then
    return true
  end
  local site = rng:chance(zone.vault_percent, 100) and tables.pick(tables.at(draft.crawl.sites, draft.depth), rng)
  if site then
    stamp(draft, draft.game:def(site.vault))
  end
  local joined = mapgen.connect(draft.map, { floor = tiles.FLOOR, avoid = draft.vaults })
  seal_blind_doors(draft)
  return joined
end
