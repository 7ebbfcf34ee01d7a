-- Rosters: each is a document, { "characters": [...] }. Every change reads the file afresh and stores it at once,
-- so an edit made by hand meanwhile is kept, and a file that cannot be read is never written over.

local character = require "private.character"
local readers = require "private.readers"
local settings = require "private.settings"

local roster = {}

-- Each change checks the whole file, within the engine's limit on the time that an action may take.
local MOST_CHARACTERS = 3000

---@param name string
---@param problem Shown
---@return Text
local function in_file(name, problem)
  return text("{name}.json: {problem}", { name = name, problem = problem })
end

---@param characters any[]
---@return Text? problem
local function clean(characters)
  if #characters > MOST_CHARACTERS then
    return text("A roster holds at most {most} characters.", { most = MOST_CHARACTERS })
  end
  local places = {}
  for place, sheet in ipairs(characters) do
    local problem = character.clean(sheet)
    local name = not problem and sheet.name or type(sheet) == "table" and readers.name(sheet.name) or "?"
    local folded = utf8.fold(name)
    if not problem and places[folded] then
      problem = text("Character {other} has the same name.", { other = places[folded] })
    end
    if problem then
      return text("character {place} ({name}): {problem}", { place = place, name = name, problem = problem })
    end
    places[folded] = place
  end
end

---A roster that has no file yet is empty.
---@param game Game
---@param name string
---@return { characters: Character[] }? document
---@return Shown? problem
function roster.read(game, name)
  local document, broken = game:document(name)
  if broken then
    return nil, broken
  elseif document == nil then
    return { characters = {} }
  elseif type(document) ~= "table" or not character.is_list(document.characters) then
    return nil, in_file(name, text('Expected an object with a list of "characters".'))
  end
  local problem = clean(document.characters)
  if problem then
    return nil, in_file(name, problem)
  end
  return document
end

---As `read`, but a problem abandons the action.
---@param game Game
---@param name string
---@return { characters: Character[] }
function roster.demand(game, name)
  local document, problem = roster.read(game, name)
  if problem then
    game:refuse(problem)
  end
  return document --[[@as table]]
end

---Stores a roster, or with nil deletes it, and counts the change so that lists know that they are stale.
---@param game Game
---@param name string
---@param document table?
function roster.store(game, name, document)
  game:store(name, document)
  game.state.changes = game.state.changes + 1
end

---Finds a character by its whole name, in any case.
---@param characters Character[]
---@param name string
---@return Character? sheet
---@return integer? place
function roster.find(characters, name)
  local wanted = utf8.fold(name)
  for place, sheet in ipairs(characters) do
    if utf8.fold(sheet.name) == wanted then
      return sheet, place
    end
  end
end

---Abandons the action if the name belongs to someone other than `owner`.
---@param game Game
---@param characters Character[]
---@param name string
---@param owner Character?
function roster.claim(game, characters, name, owner)
  local holder = roster.find(characters, name)
  if holder and holder ~= owner then
    game:refuse(text("This roster already has {name}.", { name = holder.name }))
  end
end

---Abandons the action if the roster cannot take `count` more.
---@param game Game
---@param characters Character[]
---@param count integer
function roster.need_room(game, characters, count)
  if #characters + count > MOST_CHARACTERS then
    game:refuse(text("A roster holds at most {most} characters.", { most = MOST_CHARACTERS }))
  end
end

---Lets `change` alter one character or the list around it, and stores the result.
---@param game Game
---@param name string The roster.
---@param who string
---@param change fun(sheet: Character, characters: Character[], place: integer)
function roster.edit(game, name, who, change)
  local document = roster.demand(game, name)
  local sheet, place = roster.find(document.characters, who)
  if not sheet or not place then
    return game:refuse(text("{who} is no longer in {roster}.", { who = who, roster = name }))
  end
  change(sheet, document.characters, place)
  roster.store(game, name, document)
end

---@param game Game
---@param name string
---@param sheet Character
function roster.add(game, name, sheet)
  local document = roster.demand(game, name)
  roster.claim(game, document.characters, sheet.name)
  roster.need_room(game, document.characters, 1)
  table.insert(document.characters, copy(sheet))
  roster.store(game, name, document)
end

---The names of the rosters that have files.
---@param game Game
---@return string[]
function roster.names(game)
  local names = {}
  for _, name in ipairs(game:documents()) do
    names[#names + 1] = name ~= settings.DOCUMENT and name or nil
  end
  return names
end

return roster
