-- The kinds that a story is written in. base.scene plays them.

local plain = require "schema.plain"

---One table of fields from several.
---@param ... table
---@return table
local function combined(...)
  local fields = {}
  for _, part in ipairs { ... } do
    for name, declared in rawnext, part do
      fields[name] = declared
    end
  end
  return fields
end

---Checks that `set` and `add` suit the variables that they name.
---@param def table
---@param fail fun(field: string, message: string)
---@param find fun(id: string, space: string?): any
local function check_effects(def, fail, find)
  for id, value in pairs(def.set) do
    local holds = type(find(id, "var").default)
    if type(value) ~= holds then
      fail("set", ('the variable "%s" holds a %s, and cannot become %s'):format(id, holds, plain.describe(value)))
    end
  end
  for id in pairs(def.add) do
    if type(find(id, "var").default) ~= "number" then
      fail("add", ('the variable "%s" does not hold a number'):format(id))
    end
  end
end

---@param choice table
---@param fail fun(field: string, message: string)
---@param find fun(id: string, space: string?): any
local function check_choice(choice, fail, find)
  check_effects(choice, fail, find)
  local first
  for _, way in ipairs { "go", "open", "leave", "back" } do
    if choice[way] and first then
      fail(way, ('"%s" and "%s" both say where the choice leads; keep one'):format(first, way))
    end
    first = first or choice[way] and way
  end
end

---@param api table The globals of the engine's own pack.
return function(api)
  local kind, field = api.kind, api.field

  ---@param doc string
  ---@return function
  local function items(doc)
    return field.map { field.ref { "item" }, field.integer { min = 1 }, doc = doc }
  end

  local conditions = {
    when = field.condition { doc = "It counts only while this holds." },
    unless = field.condition { doc = "It does not count while this holds." },
    has = items("It counts only with these in the bag."),
    during = field.ref { "goal", doc = "It counts only while this goal is open." },
  }
  local effects = {
    set = field.map { field.variable {}, field.data {}, doc = "Variables to set." },
    add = field.map { field.variable {}, field.number {}, doc = "Variables to add to." },
    gold = field.integer { doc = "Gold to gain, or to lose as far as it lasts." },
    give = items("Items for the bag."),
    take = items("Items out of the bag."),
    goal = field.ref { "goal", doc = "A goal to open." },
    complete = field.ref { "goal", doc = "A goal to complete." },
    run = field.func { "fun(game: Game)", doc = "Runs after the other effects." },
  }
  local scene = combined(effects, {
    title = field.text { doc = "Its heading." },
    art = field.art { doc = "A picture above the text." },
    art_color = field.color { doc = "The picture's colour." },
    art_description = field.text { doc = "The picture in words, for those who cannot see it." },
    body = field.list {
      field.one_of { field.text {}, field.nested { "line" }, field.nested { "choice" }, field.nested { "branch" } },
      doc = "Its lines, choices and branches, usually written unnamed.",
    },
    go = field.place { doc = "What follows when there is no choice and no branch holds." },
  })

  kind "speaker" {
    doc = "Someone who talks.",
    fields = {
      name = field.text { required = true, doc = "Their name." },
      color = field.color { doc = "The colour of their name." },
    },
  }

  kind "line" {
    doc = "A paragraph of a scene. say(speaker, text, options) makes one too.",
    anonymous = true,
    positional = "text",
    fields = combined(conditions, {
      text = field.text { required = true, doc = "The words, usually written unnamed." },
      speaker = field.ref { "speaker", or_name = true, doc = "Who says it: a speaker's id, or just a name." },
      color = field.color { doc = "The colour of the words." },
    }),
  }

  kind "branch" {
    doc = "A way on from a scene, taken if it is the first whose conditions hold.",
    anonymous = true,
    fields = combined(conditions, { go = field.place { required = true, doc = "Where it leads." } }),
  }

  kind "choice" {
    doc = "Something that the player may say or do in a scene.",
    nested = true,
    positional = "reply",
    check = check_choice,
    fields = combined(conditions, effects, {
      text = field.text { required = true, doc = "Its label." },
      reply = field.list {
        field.one_of { field.text {}, field.nested { "line" } },
        doc = "Lines shown once it is chosen, usually written unnamed.",
      },
      once = field.boolean { default = false, doc = "Whether it is gone once chosen." },
      cost = field.integer { min = 0, doc = "Gold that it takes; without enough it is disabled." },
      go = field.place { doc = "Where it leads." },
      open = field.place { doc = "A place to visit, and come back from." },
      leave = field.place { doc = "Where it leads, ending the running mode." },
      back = field.boolean { default = false, doc = "Whether it returns to whatever opened the scene." },
    }),
  }

  kind "scene" {
    doc = "Text, then choices.",
    screen = "scene",
    positional = "body",
    check = check_effects,
    fields = scene,
  }

  kind "ending" {
    doc = "A scene that decides the run.",
    screen = "ending",
    positional = "body",
    check = check_effects,
    fields = combined(scene, {
      outcome = field.enum { "won", "lost", required = true, doc = "How the run has gone." },
      again = field.one_of {
        field.place {},
        field.func { "fun(game: Game): string?" },
        doc = "Where the next run begins, to skip what has been read.",
      },
    }),
  }
end
