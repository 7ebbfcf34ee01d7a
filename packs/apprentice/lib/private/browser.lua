-- A screen that lists the open roster nine at a time, with a search. It keeps only a line for each
-- character, and only while it is open, so a large roster slows nothing else.

local character = require "private/character"
local menu = require "private/menu"
local roster = require "private/roster"

---@class Listed
---@field name string
---@field title string
---@field level Level
---@field hp integer
---@field max_hp integer

---@class BrowserSpec
---@field title fun(game: Game, self: table): Shown
---@field choose fun(game: Game, self: table, name: string)
---@field detail (fun(game: Game, self: table, name: string): Shown?)? Shown in place of the level and class.
---@field entries (fun(game: Game, self: table): Entries)? More entries.
---@field jump boolean? Whether a search with one match chooses it.

local browser = {}

local PAGE = 9

---Reads the roster into `self.listed`, by name, keeping those that `self.filter` is part of.
---@param game Game
---@param self table
local function reload(game, self)
  local document, problem = roster.read(game, game.state.settings.roster)
  local wanted, folded = utf8.fold(self.filter or ""), {}
  self.listed, self.problem = {}, problem
  for _, sheet in ipairs(document and document.characters or {}) do
    -- Numbers are padded so that "Orc 2" sorts before "Orc 10".
    local name = utf8.fold(sheet.name)
    folded[sheet.name] = name:gsub("%d+", function(digits)
      return ("0"):rep(6 - #digits) .. digits
    end)
    if name:find(wanted, 1, true) then
      local title = character.title(sheet)
      table.insert(
        self.listed,
        { name = sheet.name, title = title, level = sheet.level, hp = sheet.hp, max_hp = sheet.max_hp }
      )
    end
  end
  table.sort(self.listed, function(a, b)
    return folded[a.name] < folded[b.name]
  end)
  self.pages = math.max(1, (#self.listed + PAGE - 1) // PAGE)
  self.page = math.min(self.page or 1, self.pages)
end

---@param id string
---@param key string
---@param label Text
---@param step integer
---@return Entry
local function turn(id, key, label, step)
  local function run(_, self)
    self.page = (self.page - 1 + step) % self.pages + 1
  end
  return { id = id, label = label, keys = { key }, run = run }
end

---@param spec BrowserSpec
---@return Entry
local function find(spec)
  return {
    id = "find",
    label = text("Find by name"),
    keys = { "f", "/" },
    takes = "text",
    samples = { "", "a" },
    side = true,
    run = function(game, self, typed)
      self.filter, self.page = typed:match("%S.*%S") or typed:match("%S"), 1
      reload(game, self)
      if spec.jump and self.filter and #self.listed == 1 then
        self.filter = nil
        spec.choose(game, self, self.listed[1].name)
      end
    end,
  }
end

---@param spec BrowserSpec
---@param game Game
---@param self table
---@return Entries
local function entries(spec, game, self)
  local list, first = {}, (self.page - 1) * PAGE
  for nth = 1, math.min(PAGE, #self.listed - first) do
    local listed = self.listed[first + nth]
    local detail = spec.detail and spec.detail(game, self, listed.name)
    list[nth] = {
      id = "pick:" .. nth,
      label = listed.name,
      keys = menu.number(nth),
      row = { detail = detail or text("{title} {level}", listed), value = text("{hp}/{max_hp}", listed) },
      run = function(acting, acted)
        spec.choose(acting, acted, listed.name)
      end,
    }
  end
  list[#list + 1] = find(spec)
  list[#list + 1] = self.filter ~= nil
    and {
      id = "all",
      label = text("Show all"),
      keys = { "a" },
      run = function(acting, acted)
        acted.filter = nil
        reload(acting, acted)
      end,
    }
  list[#list + 1] = self.pages > 1 and turn("next", ".", text("Next nine"), 1)
  list[#list + 1] = self.pages > 2 and turn("previous", ",", text("Previous nine"), -1)
  for _, entry in ipairs(spec.entries and spec.entries(game, self) or {}) do
    list[#list + 1] = entry
  end
  list[#list + 1] = menu.link("new", "n", text("New character"), "new_character")
  list[#list + 1] = menu.link("rosters", "r", text("Another roster"), "rosters")
  return list
end

---@param game Game
---@param self table
---@return table block
local function heading(game, self)
  if self.problem then
    return block.text { self.problem, color = "bad" }
  end
  local values = { roster = game.state.settings.roster, count = #self.listed, filter = self.filter }
  values.from, values.to = (self.page - 1) * PAGE + 1, math.min(#self.listed, self.page * PAGE)
  local template = self.filter and '{roster}: {count|one match|# matches} for "{filter}"'
    or self.pages > 1 and "{roster}: {from} to {to} of {count}"
    or "{roster}: {count|one character|# characters}"
  return block.text { text(template, values), color = "dim" }
end

---@param spec BrowserSpec
---@return table fields For `screen "id" (...)`.
function browser.screen(spec)
  return menu.screen {
    enter = reload,
    resume = reload,
    entries = function(game, self)
      return entries(spec, game, self)
    end,
    view = function(game, self)
      return { title = spec.title(game, self), heading(game, self) }
    end,
  }
end

browser.reload = reload

return browser
