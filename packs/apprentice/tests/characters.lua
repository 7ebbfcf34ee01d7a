---Each step is an action, or { action, value }.
local function steps(t, ...)
  for _, step in ipairs { ... } do
    t:act(step[1] or step, step[2])
  end
end

local function stored(t, name)
  local characters
  t:arrange(function(game)
    characters = game:document(name or "Party").characters
  end)
  return characters
end

local function make(t, name, class)
  steps(t, "new", { "answer", name }, "pick:" .. class, "save")
end

test("every answer is stored", function(t)
  t:start {}
  steps(t, "new", { "answer", " Frumgar " }, "pick:2", "pick:2")
  for _, typed in ipairs { "5", "−2", "31", "sickle", "1d4+1", "+7", "4", "13", "9, 10 11 12 13 18", "Hates orcs." } do
    t:act("answer", typed)
  end
  t:equal(stored(t), {
    {
      name = "Frumgar",
      class = "cleric",
      subclass = "druid",
      level = 5,
      armor_class = -2,
      hp = 31,
      max_hp = 31,
      weapons = { { name = "sickle", damage = "1d4+1" } },
      to_hit = 7,
      defender_adjustment = 4,
      damage_adjustment = 13,
      abilities = { strength = 9, intelligence = 10, wisdom = 11, dexterity = 12, constitution = 13, charisma = 18 },
      notes = "Hates orcs.",
    },
  })
end)

test("going back keeps the answers, and a bad one says what is wanted", function(t)
  t:start {}
  steps(t, "new", { "answer", "Ann" }, "pick:5", { "answer", "4 + 1" })
  t:equal(t:refused("answer", "11"), "Expected a whole number from -10 to 10.")
  steps(t, "step:-5", "step:+1", { "answer", "" }, "back", "back", "back", "back", { "answer", "" }, "pick:5", "save")
  local ann = stored(t)[1]
  t:equal({ ann.name, ann.level, ann.armor_class, ann.weapons[1].name }, { "Ann", "4+1", 6, "claws" })
  t:expect(ann.max_hp >= 5 and ann.max_hp <= 33, "hp were not rolled on 4d8+1")
end)

test("a name is taken in any case, and found by any part", function(t)
  t:start {}
  make(t, "Ørjan Łoś", 1)
  make(t, "Σοφία", 2)
  t:act("new")
  t:equal(t:refused("answer", "ørjan łoś"), "This roster already has Ørjan Łoś.")
  steps(t, "back", "characters", { "find", "%a" })
  t:sees("0 matches")
  t:act("find", "ΟΦ")
  t:sees("Level 1 cleric")
end)

test("editing stores each change, and a new name is followed", function(t)
  t:start {}
  make(t, "Ann", 1)
  steps(t, "edit", "edit:name", { "answer", "Anna" }, "edit:max_hp", { "answer", "20" }, "edit:hp", { "answer", "3" })
  steps(t, "edit:abilities", "pick:3", "back", "weapons", "add", "pick:9", "wield:2", "drop", "back")
  local anna = stored(t)[1]
  t:equal({ anna.name, anna.hp, anna.weapons, anna.abilities }, { "Anna", 3, { { name = "dagger", damage = "1d4" } } })
  t:act("heal")
  t:equal(stored(t)[1].hp, 20)
end)

test("copies are numbered, and deleting asks first", function(t)
  t:start {}
  make(t, "Orc", 5)
  steps(t, { "copy", 2 }, "delete", "keep")
  t:equal(#stored(t), 3)
  steps(t, "delete", "confirm")
  t:equal({ stored(t)[1].name, stored(t)[2].name, t:screen() }, { "Orc 2", "Orc 3", "desk" })
end)

local function fill(t, count)
  local characters = {}
  for number = 1, count do
    characters[number] = { name = "Orc " .. number, class = "monster" }
  end
  t:arrange(function(game)
    game:store("Party", { characters = characters })
  end)
end

test("a full roster says so", function(t)
  t:start {}
  fill(t, 3001)
  t:equal(t:refused("new"), "Party.json: A roster holds at most 3000 characters.")
end)

test("a thousand characters are listed in order, nine at a time", function(t)
  t:start {}
  fill(t, 990)
  steps(t, "characters", "pick:1", { "copy", 10 }, "back", "previous")
  t:sees("1000 to 1000 of 1000")
  t:sees("Orc 1000")
end)

test("rosters are separate, the last is reopened, and only an empty one is deleted", function(t)
  t:start {}
  make(t, "Ann", 1)
  steps(t, "back", "rosters")
  t:refused("delete")
  t:refused("create", "party")
  t:act("create", "Bestiary")
  t:start { keep_documents = true }
  t:act("characters")
  t:sees("Bestiary: 0 characters")
  steps(t, "rosters", "delete", "back")
  t:sees("Party: one character")
end)

test("changes to the subclasses outlast the evening", function(t)
  t:start {}
  steps(t, "subclasses", "class:2", "remove:1", { "add", "witch" })
  t:refused("add", "Paladin")
  t:start { keep_documents = true }
  steps(t, "new", { "answer", "Ann" }, "pick:2", "pick:3", "save")
  t:equal(stored(t)[1].subclass, "witch")
end)
