-- What lasts between evenings besides the rosters: the one last open, and the referee's changes to the subclasses.
-- A copy is kept in game.state.settings, since views cannot read documents.

local character = require "private.character"
local readers = require "private.readers"

---@class Settings
---@field roster string
---@field added { name: string, class: string }[]
---@field removed string[]

local settings = { DOCUMENT = "_settings" }

---@param stored any
---@return boolean
local function is_sound(stored)
  if type(stored) ~= "table" or not (character.is_list(stored.added) and character.is_list(stored.removed)) then
    return false
  end
  local sound = readers.name(stored.roster) and stored.roster ~= settings.DOCUMENT
  for _, subclass in ipairs(stored.added) do
    sound = sound and type(subclass) == "table" and readers.name(subclass.name) and readers.name(subclass.class)
  end
  for _, name in ipairs(stored.removed) do
    sound = sound and readers.name(name)
  end
  return sound and true or false
end

---Reads the settings into the state. If the file is broken, those already there stand, or else the defaults.
---@param game Game
---@return Shown? problem
function settings.load(game)
  local stored, problem = game:document(settings.DOCUMENT)
  if stored ~= nil and not is_sound(stored) then
    local expected = text('_settings.json: Expected a "roster", and the lists "added" and "removed".')
    stored, problem = nil, game:fill(expected)
  end
  game.state.settings = stored or game.state.settings or { roster = "Party", added = {}, removed = {} }
  return problem
end

---Lets `change` alter the settings, and stores them unless that would write over a broken file.
---@param game Game
---@param change fun(current: Settings)
function settings.change(game, change)
  local problem = settings.load(game)
  change(game.state.settings)
  if problem then
    game:log(text("This change will not outlast the evening. {problem}", { problem = problem }), "warn")
  else
    game:store(settings.DOCUMENT, copy(game.state.settings))
  end
end

return settings
