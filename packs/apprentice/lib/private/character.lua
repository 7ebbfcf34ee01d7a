-- A character, as it stands in a roster file.

local readers = require "private.readers"

---@class Character
---@field name string
---@field class string
---@field subclass string Empty for none.
---@field level Level
---@field armor_class integer
---@field hp integer
---@field max_hp integer
---@field to_hit integer
---@field defender_adjustment integer
---@field damage_adjustment integer
---@field weapons { name: string, damage: string }[] The first is in hand.
---@field abilities table<string, integer>? By the names in `character.ABILITIES`.
---@field notes string

local character = {}

character.ABILITIES = { "strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma" }
character.MOST_WEAPONS = 9

---@type table<string, Reader>
character.READERS = {
  name = readers.name,
  class = readers.name,
  subclass = readers.words(0, 60),
  level = readers.level,
  armor_class = readers.integer(-10, 10),
  hp = readers.integer(-9999, 9999),
  max_hp = readers.integer(1, 9999),
  to_hit = readers.integer(-99, 99),
  defender_adjustment = readers.integer(-99, 99),
  damage_adjustment = readers.integer(-99, 99),
  notes = readers.notes,
}
character.read_ability = readers.remembering(readers.integer(1, 25))

local FIELDS = {}
for name, reader in pairs(character.READERS) do
  FIELDS[#FIELDS + 1], character.READERS[name] = name, readers.remembering(reader)
end
local read_name, read_damage = character.READERS.name, readers.remembering(readers.dice)

local DEFAULTS = {
  subclass = "",
  level = 1,
  armor_class = 10,
  to_hit = 0,
  defender_adjustment = 0,
  damage_adjustment = 0,
  notes = "",
}

---@param name string
---@param problem Text?
---@return Text
local function in_field(name, problem)
  return text('"{name}": {problem}', { name = name, problem = problem })
end

---Whether a value read from JSON was an array.
---@param value any
---@return boolean
function character.is_list(value)
  return type(value) == "table" and type(next(value)) ~= "string"
end

---@param weapons any
---@return Text? problem
local function clean_weapons(weapons)
  if not character.is_list(weapons) or #weapons > character.MOST_WEAPONS then
    return text("Expected a list of at most {most}.", { most = character.MOST_WEAPONS })
  end
  for _, weapon in ipairs(weapons) do
    if type(weapon) ~= "table" then
      return text('Expected each to have a "name" and a "damage".')
    end
    local bad_name, bad_damage
    weapon.name, bad_name = read_name(weapon.name)
    weapon.damage, bad_damage = read_damage(weapon.damage)
    if bad_name or bad_damage then
      return in_field(bad_name and "name" or "damage", bad_name or bad_damage)
    end
  end
end

---@param abilities any
---@return Text? problem
local function clean_abilities(abilities)
  for _, name in ipairs(character.ABILITIES) do
    local score, problem = character.read_ability(type(abilities) == "table" and abilities[name])
    if problem then
      return in_field(name, problem)
    end
    abilities[name] = score
  end
end

---Checks a character from a file and fills in what it leaves out. Fields that are not ours are kept.
---@param sheet any
---@return Text? problem
function character.clean(sheet)
  if type(sheet) ~= "table" then
    return text('Expected an object with a "name" and a "class".')
  end
  sheet.max_hp = sheet.max_hp or math.max(1, character.READERS.hp(sheet.hp) or 1)
  sheet.hp = sheet.hp or sheet.max_hp
  sheet.weapons = sheet.weapons or {}
  for index = 1, #FIELDS do
    local name = FIELDS[index]
    local value, problem = character.READERS[name](sheet[name] == nil and DEFAULTS[name] or sheet[name])
    if problem then
      return in_field(name, problem)
    end
    sheet[name] = value
  end
  local problem = clean_weapons(sheet.weapons)
  if problem then
    return in_field("weapons", problem)
  end
  problem = sheet.abilities ~= nil and clean_abilities(sheet.abilities) or nil
  return problem and in_field("abilities", problem)
end

---What to call it: "druid", or "cleric" if it has no subclass.
---@param sheet Character
---@return string
function character.title(sheet)
  return sheet.subclass ~= "" and sheet.subclass or sheet.class
end

---@param sheet Character
---@return { name: string, damage: string }
function character.weapon(sheet)
  return sheet.weapons[1] or { name = "bare hands", damage = "1d2" }
end

return character
