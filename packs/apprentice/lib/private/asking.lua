-- Puts a question as menu entries: a field to type in, answers to pick, and steps up and down for a joystick.
-- The screen's `self.nudged` holds a default that has been stepped.

local menu = require "private.menu"
local readers = require "private.readers"
local to_hit = require "to_hit"

local asking = {}

---@param question Question
---@param default Level
---@param step integer
---@return Entry? entry Nil if the step would leave the range.
local function nudge(question, default, step)
  local nudged, problem = question.read((math.tointeger(default) or to_hit.split_level(default)) + step)
  if problem then
    return nil
  end
  return {
    id = ("step:%+d"):format(step),
    label = ("%+d"):format(step),
    run = function(_, self)
      self.nudged = nudged
    end,
  }
end

---@param game Game
---@param self table
---@param question Question
---@param sheet Character
---@param answered fun(game: Game, self: table, answer: any)
---@return Entry[]
function asking.entries(game, self, question, sheet, answered)
  local entries, default = {}, self.nudged or question.get(sheet)
  if question.read then
    entries[1] = {
      id = "answer",
      label = text("Answer"),
      takes = "text",
      samples = { "", "3", "Ann", "2d4" },
      input = { prompt = question.label, default = tostring(default) },
      run = function(acting, acted, typed)
        local given = typed:find("%S") and typed or tostring(default)
        acted.nudged = nil
        answered(acting, acted, readers.demand(acting, question.read, given))
      end,
    }
  end
  for nth, option in ipairs(question.options and question.options(game, sheet) or {}) do
    entries[#entries + 1] = {
      id = "pick:" .. nth,
      label = option.label,
      keys = not question.read and menu.number(nth) or nil,
      row = { value = option.detail, selected = not question.read and option.value == default },
      run = function(acting, acted)
        answered(acting, acted, option.value)
      end,
    }
  end
  for _, step in ipairs(question.steps and { 1, -1, 5, -5 } or {}) do
    entries[#entries + 1] = nudge(question, default, step)
  end
  return entries
end

return asking
