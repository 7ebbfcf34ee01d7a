-- With loaded dice: "0/1" is the lowest draw there is, and "99/100" nearly the highest.

local function draws(count, fraction, ...)
  local list = {}
  for index = 1, count do
    list[index] = fraction
  end
  return table.move({ ... }, 1, select("#", ...), count + 1, list)
end

test("a blow is its force less five times the defense, and a kill is looted at once", function(t)
  t:start { at = "classic", draws = draws(12, "0/1", "1/2", "1/2", "0/1", "99/100", "0/1") }
  t:act("attack:1")
  t:equal(t:messages(), {
    "You hit goblin 1 for 30.",
    "Goblin 1 dies.",
    "You loot 10 coins.",
    "Goblin 2 misses.",
    "Goblin 3 hits you for 9.",
    "Goblin 4 misses.",
  })
  t:equal(t:facts(), { hp = 91, gold = 10, wave = 1 })
  t:refused("attack:1")
end)

test("the hero's death ends the round, and the facts last to the ending", function(t)
  t:start { at = "classic", draws = draws(12, "0/1", "99/100") }
  t.game.state.fight.hero.hp = 9
  t:act("pass")
  t:equal(t.game.outcome, "lost")
  t:equal(t:facts(), { hp = 0, gold = 0, wave = 1, cause = "goblin" })
end)

test("the last wave heals too, and victory is an error message", function(t)
  t:start { at = "classic", seed = 1 }
  t.game.state.fight.hero.hp = 5000
  while t:facts().wave < 6 do
    t:play("strongest", 1)
  end
  while not t.game.outcome do
    t:act("attack:1")
  end
  t:equal(t.game.outcome, "won")
  t:sees("You rest and regain")
  t:sees("?OUT OF DATA ERROR IN 1")
end)

test("each bot picks its foe, and ties go to the lowest slot", function(t)
  for name, slot in pairs { first = 1, strongest = 2, weakest = 3 } do
    t:start { at = "classic", seed = 1 }
    for index, foe in ipairs(t.game.state.fight.foes) do
      foe.attack, foe.hp = ({ 1, 2, 2, 1 })[index], ({ 900, 900, 800, 800 })[index]
    end
    t:play(name, 1)
    t:expect(table.concat(t:messages()):find("You %a+ goblin " .. slot), name .. " did not strike slot " .. slot)
  end
end)
