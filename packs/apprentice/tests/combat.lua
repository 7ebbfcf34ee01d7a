local FRUMGAR = {
  name = "Frumgar",
  class = "cleric",
  subclass = "druid",
  level = 5,
  hp = 30,
  to_hit = 7,
  damage_adjustment = 13,
  weapons = { { name = "scimitar", damage = "1d8" } },
}

local MORGOTH = {
  name = "Morgoth",
  class = "monster",
  hp = 40,
  armor_class = 10,
  defender_adjustment = 4,
  weapons = { { name = "spell", damage = "1d6" } },
}

local function like(sheet, changes)
  sheet = copy(sheet)
  for name, value in pairs(changes) do
    sheet[name] = value
  end
  return sheet
end

local function store(t, characters)
  t:arrange(function(game)
    game:store("Party", { characters = copy(characters) })
  end)
end

local function stored_hp(t, place)
  local hp
  t:arrange(function(game)
    hp = game:document("Party").characters[place].hp
  end)
  return hp
end

local function duel(t, draws, attacker, defender)
  t:start { draws = draws }
  store(t, { attacker, defender })
  t:act("duel")
  t:act("find", attacker.name)
  t:act("find", defender.name)
end

local function encounter(t, draws, characters)
  t:start { draws = draws, seed = 1 }
  store(t, characters)
  t:act("encounter")
  t:act("everyone")
  return t.game.state.encounter.fighters
end

test("the article's example, step for step", function(t)
  duel(t, { "4/20", "0/8" }, FRUMGAR, MORGOTH)
  t:sees("Frumgar with scimitar against Morgoth with spell")
  t:sees([[
Frumgar, level 5 druid, swings at armour class 10.
The cleric table asks for 8.
Defender's adjustment 4 makes that 12.
Attacker's bonus 7 makes it 5.
The damage adjustment is 13.
A roll of 5 hits.
1d8 rolls 1, so the damage is 14.]])
end)

test("a natural 20 is no sure hit", function(t)
  duel(t, { "19/20" }, like(FRUMGAR, { to_hit = 0 }), like(MORGOTH, { armor_class = 1 }))
  t:equal(t:messages(), { "Frumgar misses Morgoth (20, needs 21)." })
end)

test("the player's own die replaces the swing", function(t)
  duel(t, { "4/20", "0/8" }, FRUMGAR, MORGOTH)
  t:act("roll", 4)
  t:equal(t.game.state.duel.fighters[2].hp, 40)
end)

test("damage reaches the roster only when applied, on top of edits made meanwhile", function(t)
  duel(t, { "4/20", "0/8" }, FRUMGAR, MORGOTH)
  t:equal(stored_hp(t, 2), 40)
  store(t, { FRUMGAR, like(MORGOTH, { hp = 35 }) })
  t:act("apply")
  t:equal(stored_hp(t, 2), 21)
  t:refused("apply")
end)

test("the side that wins the initiative can prevent the reply, but a tie cannot", function(t)
  local frail = like(MORGOTH, { hp = 1 })
  local fighters = encounter(t, { "5/6", "0/6", "19/20", "0/8" }, { FRUMGAR, frail })
  t:act("round")
  t:equal(fighters[1].hp, 30)
  t:sees("The party wins in round 1.")

  fighters = encounter(t, { "0/6", "0/6", "19/20", "0/8", "19/20", "5/6" }, { FRUMGAR, frail })
  t:act("round")
  t:equal(fighters[1].hp, 24)
  t:act("explain")
  t:sees("The monster table asks for 9.")
end)

test("attackers spread over the foes, until the referee says otherwise", function(t)
  local fighters =
    encounter(t, nil, { FRUMGAR, like(FRUMGAR, { name = "Gil" }), MORGOTH, like(MORGOTH, { name = "Nur" }) })
  t:equal({ fighters[1].target, fighters[2].target }, { 3, 4 })
  t:act("fighter:2")
  t:act("target:3")
  t:equal(fighters[2].target, 3)
  t:act("fighter:3")
  t:act("wound", 40)
  t:equal({ fighters[1].target, fighters[2].target }, { 4, 4 })
  t:act("undo")
  t:equal(fighters[3].hp, 40)
end)

test("a fight that nobody can win stops", function(t)
  local guarded = { defender_adjustment = 50 }
  encounter(t, nil, { like(FRUMGAR, guarded), like(MORGOTH, guarded) })
  t:act("finish")
  t:sees("Still undecided after round 200.")
  t:act("odds")
  t:sees("Neither")
end)

test("the odds match a duel that can be worked out, and leave the real dice alone", function(t)
  -- One hit decides it. Frumgar hits 80% of the time and Morgoth 60%; 5 rounds in 12 go to each first, and 2 tie.
  local both = { like(FRUMGAR, { hp = 1 }), like(MORGOTH, { hp = 1 }) }
  local exact = (5 * 0.8 + 5 * 0.4 * 0.8 + 2 * 0.8 * 0.4) / 12 / (1 - 0.2 * 0.4)
  encounter(t, nil, both)
  t:act("finish")
  local unasked = t:messages()

  encounter(t, nil, both)
  t:act("odds")
  t:sees("80%")
  t:sees("60%")
  local odds = t.game:screen().odds
  t:expect(math.abs(odds.wins[1] / odds.fights - exact) < 0.035, odds.wins[1] .. " wins of " .. odds.fights)
  t:act("back")
  t:act("finish")
  t:equal(t:messages(), unasked)
end)

test("a class that the rules lack is named", function(t)
  t:start {}
  store(t, { like(FRUMGAR, { class = "ninja" }) })
  t:act("encounter")
  t:equal(t:refused("everyone"), 'Frumgar is a "ninja", and these rules have no such class.')
end)
