-- Mistakes in a crawl that no single field shows. They are reported while loading.
local fields = require "private.fields"
local tables = require "private.tables"

local checks = {}

---@alias CrawlFail fun(name: string, message: string)

---A gap between zones can only begin at an end of the crawl, beside depth 0, or just outside a zone.
---@param crawl table
---@param fail CrawlFail
local function check_zones(crawl, fail)
  local edges = { crawl.start, crawl.top or 0, crawl.bottom or 0, 1, -1, 0 }
  for _, zone in ipairs(crawl.zones) do
    for _, distance in ipairs { zone.from - 1, (zone.to or 0) + 1 } do
      table.insert(edges, distance)
      table.insert(edges, -distance)
    end
  end
  for _, depth in ipairs(edges) do
    if tables.within(crawl, depth) and #tables.at(crawl.zones, depth) == 0 then
      return fail("zones", ("no zone applies at depth %d; add one, or set `top` and `bottom`"):format(depth))
    end
  end
end

---@param crawl table
---@param fail CrawlFail
local function check_quest(crawl, fail)
  local quest = crawl.quest
  if not quest then
    return
  elseif not crawl.won then
    fail("quest", "a crawl with a quest needs `won`")
  elseif not tables.within(crawl, quest.depth) then
    fail("quest", "its depth is not between `top` and `bottom`")
  elseif quest.altar and not quest.prize then
    fail("quest", "an altar needs a prize to bring to it")
  end
end

---@param def table A monster or an item.
---@param name string The field of the crawl that brings it in.
---@param fail CrawlFail
local function check_lights(def, name, fail)
  fields.check_light(def.glow and def.glow.color, name, fail)
  fields.check_light(def.burns and def.burns.color, name, fail)
end

---@param monster table
---@param fail CrawlFail
---@param find fun(id: string): table?
local function check_monster(monster, fail, find)
  check_lights(monster, "spawns", fail)
  for _, id in ipairs(monster.behaviors) do
    local behavior = find(id)
    for _, name in ipairs(behavior and behavior.uses or {}) do
      if monster[name] == nil then
        fail("spawns", ('"%s" has the behavior "%s", which needs the field `%s`'):format(monster.id, id, name))
      end
    end
  end
end

---@param crawl table
---@param fail CrawlFail
---@param find fun(id: string): table?
function checks.crawl(crawl, fail, find)
  if not tables.within(crawl, crawl.start) then
    return fail("start", "is not between `top` and `bottom`")
  end
  check_lights(crawl.hero, "hero", fail)
  check_zones(crawl, fail)
  check_quest(crawl, fail)
  for _, unique in ipairs(crawl.uniques) do
    if not (tables.within(crawl, unique.depth) and tables.within(crawl, unique.deepest or unique.depth)) then
      fail("uniques", ('"%s" may fall on a floor that is not between `top` and `bottom`'):format(unique.id))
    end
    check_lights(find(unique.item or unique.monster or "") or {}, "uniques", fail)
  end
  for _, entry in ipairs(crawl.loot) do
    check_lights(find(entry.item) or {}, "loot", fail)
  end
  for _, entry in ipairs(crawl.spawns) do
    local monster = find(entry.monster)
    if monster then
      check_monster(monster, fail, find)
    end
  end
end

return checks
