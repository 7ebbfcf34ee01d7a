-- Makes a floor from the seed and the depth alone, so it is the same in any order of visiting.
local World = require "world"
local mapgen = require "cresset:mapgen"
local tables = require "tables"
local things = require "things"
local tiles = require "tiles"

local generate = { exists = tables.within }

local ATTEMPTS = 30
local SAFE_STEPS = 6 -- no monster starts this near a stair

---@class CrawlDraft
---@field game Game
---@field crawl table
---@field depth integer
---@field rng Rng
---@field zone table
---@field map Grid
---@field free Grid A copy of the map in which FLOOR is a cell that nothing has claimed.
---@field vaults table[] Rectangles, with their marks and their `vault`.
---@field things CrawlThing[]
---@field monsters { kind: string, x: integer, y: integer }[]
---@field up CrawlStairs?
---@field down CrawlStairs?
---@field entrance { x: integer, y: integer }

local reach = core.field()

---The definitions placed exactly once that fall on this floor.
---@param draft CrawlDraft
---@return table[]
local function uniques_here(draft)
  local found = {}
  for _, unique in ipairs(draft.crawl.uniques) do
    local spread = (unique.deepest or unique.depth) - unique.depth
    if draft.depth >= unique.depth and draft.depth <= unique.depth + spread then
      if unique.depth + core.rng(draft.game.seed, unique.id):bits() % (spread + 1) == draft.depth then
        found[#found + 1] = draft.game:def(unique.vault or unique.item or unique.monster or unique.feature)
      end
    end
  end
  return found
end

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
  local placed = mapgen.vault(draft.map, draft.rng, options)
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

---@param draft CrawlDraft
---@param uniques table[]
---@return boolean sound Whether every unique vault fitted and all parts are joined.
local function lay_out(draft, uniques)
  local zone, rng = draft.zone, draft.rng
  draft.vaults = {}
  if zone.plan then
    local plan = draft.game:def(zone.plan)
    draft.map = core.grid(#plan.rows[1], #plan.rows, tiles.KINDS, tiles.WALL)
    stamp(draft, plan, true)
  else
    draft.map = core.grid(zone.width, zone.height, tiles.KINDS, tiles.WALL)
    draft.game:def(zone.generator).dig(draft.map, rng)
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

---Keeps what is placed at random out of the vaults, and off whatever a plan has marked.
---@param draft CrawlDraft
local function reserve_vaults(draft)
  draft.free = draft.map:copy()
  for _, placed in ipairs(draft.vaults) do
    for mark, cells in pairs(placed.marks) do
      if tiles.LEGEND[mark] == tiles.FLOOR or tables.marked(placed.vault, mark) then
        for _, cell in ipairs((mark ~= "." or not draft.zone.plan) and cells or {}) do
          draft.free:set(cell.x, cell.y, tiles.GROUND)
        end
      end
    end
  end
end

---Claims up to `count` free cells at random.
---@param draft CrawlDraft
---@param count integer
---@return { x: integer, y: integer }[]
local function claim(draft, count)
  local cells = count > 0 and mapgen.spots(draft.free, draft.rng, tiles.FLOOR, count) or {}
  for _, cell in ipairs(cells) do
    draft.free:set(cell.x, cell.y, tiles.GROUND)
  end
  return cells
end

---Claims a cell with open floor all round it if there is one, so that what stands there blocks no passage.
---@param draft CrawlDraft
---@return { x: integer, y: integer }
local function claim_roomy(draft)
  local cells = mapgen.spots(draft.free, draft.rng, tiles.FLOOR, 24)
  local chosen = assert(cells[1], "the floor has no room left; make its zone larger or emptier")
  for _, cell in ipairs(cells) do
    if draft.map:count(tiles.FLOOR, cell.x - 1, cell.y - 1, 3, 3) == 9 then
      chosen = cell
      break
    end
  end
  draft.free:set(chosen.x, chosen.y, tiles.GROUND)
  return chosen
end

---Puts a stair where a vault drew one, else at `fallback()`; or takes it away at an end of the crawl.
---@param draft CrawlDraft
---@param tile integer
---@param step integer
---@param fallback fun(): { x: integer, y: integer }
---@return CrawlStairs?
local function place_stairs(draft, tile, step, fallback)
  local x, y = draft.map:find(tile)
  draft.map:replace(tile, tiles.FLOOR)
  if not tables.within(draft.crawl, draft.depth + step) then
    return nil
  end
  local stairs = x and { x = x, y = y } or fallback()
  draft.map:set(stairs.x, stairs.y, tile)
  draft.free:set(stairs.x, stairs.y, tile)
  return stairs
end

---@param draft CrawlDraft
local function place_ways_in(draft)
  local marks = draft.zone.plan and draft.vaults[1].marks["@"]
  local near = marks and marks[1] or claim_roomy(draft)
  draft.up = place_stairs(draft, tiles.UP, -1, function()
    return marks and claim_roomy(draft) or { x = near.x, y = near.y }
  end)
  draft.down = place_stairs(draft, tiles.DOWN, 1, function()
    reach:compute(draft.free, draft.up or near)
    local x, y = reach:farthest(tiles.FLOOR)
    return { x = x, y = y }
  end)
  draft.entrance = { x = near.x, y = near.y }
end

---Puts a monster, item, trap or feature on a cell.
---@param draft CrawlDraft
---@param id string
---@param cell { x: integer, y: integer }
---@param count integer?
local function put(draft, id, cell, count)
  local def = draft.game:def(id)
  if def.kind == "cresset:monster" then
    table.insert(draft.monsters, { kind = def.id, x = cell.x, y = cell.y })
  else
    table.insert(draft.things, things.make(def, cell.x, cell.y, count))
  end
  if def.talk or def.opens then
    draft.map:set(cell.x, cell.y, tiles.SPOT)
  end
end

---What each mark of chance puts on its cell. Random placing uses the same marks.
---@param draft CrawlDraft
---@return table<string, fun(cell: { x: integer, y: integer }): table?>
local function chance_marks(draft)
  local crawl, rng = draft.crawl, draft.rng
  local function drawn_from(entries, name)
    entries = tables.at(entries, draft.depth)
    return function(cell)
      local entry = tables.pick(entries, rng)
      if entry then
        put(draft, entry[name], cell, entry.count and math.max(1, dice.roll(entry.count, rng)))
      end
      return entry
    end
  end
  return {
    m = drawn_from(crawl.spawns, "monster"),
    ["!"] = drawn_from(crawl.loot, "item"),
    ["^"] = drawn_from(crawl.hazards, "trap"),
    ["$"] = function(cell)
      local count = math.max(1, dice.roll(crawl.pile, rng))
      table.insert(draft.things, { kind = "coins", x = cell.x, y = cell.y, count = count })
    end,
  }
end

---@param draft CrawlDraft
---@param place_one fun(cell: { x: integer, y: integer }): table?
local function place_monsters(draft, place_one)
  local ways_in = { draft.entrance }
  ways_in[#ways_in + 1] = draft.up
  ways_in[#ways_in + 1] = draft.down
  reach:compute(draft.map, ways_in, { limit = SAFE_STEPS })
  local function take(cell)
    if draft.free:get(cell.x, cell.y) == tiles.FLOOR and not reach:at(cell.x, cell.y) then
      draft.free:set(cell.x, cell.y, tiles.GROUND)
      return true
    end
  end
  local wanted = draft.zone.monsters
  for _, cell in ipairs(wanted > 0 and mapgen.spots(draft.free, draft.rng, tiles.FLOOR, wanted * 2 + 8) or {}) do
    local entry = wanted > 0 and take(cell) and place_one(cell)
    wanted = wanted - (entry and 1 or 0)
    local missing = entry and dice.roll(entry.group, draft.rng) - 1 or 0
    for _, near in ipairs(missing > 0 and draft.rng:shuffle(core.disc(cell.x, cell.y, 2)) or {}) do
      if entry and missing > 0 and take(near) then
        put(draft, entry.monster, near)
        missing = missing - 1
      end
    end
  end
end

---@param draft CrawlDraft
---@param uniques table[]
local function furnish(draft, uniques)
  local zone, by_chance = draft.zone, chance_marks(draft)
  for _, placed in ipairs(draft.vaults) do
    for mark, cells in pairs(placed.marks) do
      local id = tables.marked(placed.vault, mark)
      for _, cell in ipairs((id or by_chance[mark]) and cells or {}) do
        if id then
          put(draft, id, cell)
        else
          by_chance[mark](cell)
        end
      end
    end
  end
  for _, unique in ipairs(uniques) do
    if unique.kind ~= "berlin-lite:vault" then
      put(draft, unique.id, claim_roomy(draft))
    end
  end
  for _, vendor in ipairs(tables.at(draft.crawl.vendors, draft.depth)) do
    if (math.abs(draft.depth) - vendor.from) % vendor.every == 0 then
      put(draft, vendor.monster, claim_roomy(draft))
    end
  end
  for _ = 1, zone.lamp and zone.lamps or 0 do
    put(draft, zone.lamp, claim_roomy(draft))
  end
  for mark, count in pairs { ["!"] = zone.items, ["$"] = zone.coins, ["^"] = zone.traps } do
    for _, cell in ipairs(claim(draft, count)) do
      by_chance[mark](cell)
    end
  end
  place_monsters(draft, by_chance.m)
end

---The floor at `depth` as it is before anyone has been there. This reads no state and changes none.
---@param game Game
---@param crawl table
---@param depth integer
---@return CrawlDraft
function generate.floor(game, crawl, depth)
  local rng = core.rng(core.counter(game.seed, depth), crawl.id)
  local draft = { game = game, crawl = crawl, depth = depth, rng = rng, things = {}, monsters = {} } --[[@as CrawlDraft]]
  draft.zone = assert(tables.pick(tables.at(crawl.zones, depth), rng))
  local uniques = uniques_here(draft)
  for _ = 1, ATTEMPTS do
    if lay_out(draft, uniques) then
      reserve_vaults(draft)
      place_ways_in(draft)
      furnish(draft, uniques)
      return draft
    end
  end
  error(('the vaults of zone "%s" do not fit at depth %d, or have no way in'):format(draft.zone.id, depth))
end

return generate
