-- Looking up a row of an attack table.

local menu = require "private.menu"
local readers = require "private.readers"
local to_hit = require "to_hit"

---@param step integer
---@return Entry
local function level_step(step)
  return {
    id = ("step:%+d"):format(step),
    label = text(step > 0 and "A level up" or "A level down"),
    keys = { step > 0 and "+" or "-" },
    run = function(_, self)
      self.level = math.max(0, math.min(99, to_hit.split_level(self.level) + step))
    end,
  }
end

screen "tables"(menu.screen {
  enter = function(game, self)
    self.table, self.level = game:defs("hit_table")[1].id, 1
  end,

  entries = function(game, self)
    local entries = {}
    for nth, listed in ipairs(game:defs("hit_table")) do
      entries[nth] = {
        id = "table:" .. listed.name,
        label = listed.name,
        keys = menu.number(nth),
        side = nth == 1,
        row = { selected = listed.id == self.table },
        run = function(_, acted)
          acted.table = listed.id
        end,
      }
    end
    entries[#entries + 1] = level_step(1)
    entries[#entries + 1] = level_step(-1)
    entries[#entries + 1] = {
      id = "level",
      label = text("Level or hit dice"),
      keys = { "l" },
      takes = "text",
      samples = { "5", "1-1" },
      run = function(acting, acted, typed)
        acted.level = readers.demand(acting, readers.level, typed)
      end,
    }
    return entries
  end,

  view = function(game, self)
    local shown, rows = game:def(self.table), {}
    local base = to_hit.base(shown, self.level)
    for armor_class = 10, -10, -1 do
      local label = text("AC {armor_class}:", { armor_class = armor_class })
      rows[#rows + 1] = { label = label, value = to_hit.against(base, shown.repeats, armor_class) }
    end
    return { title = text("{Name} table, level {level}", { name = shown.name, level = self.level }), block.stats(rows) }
  end,
})
