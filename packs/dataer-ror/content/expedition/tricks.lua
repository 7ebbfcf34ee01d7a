-- One trick for each foe. Each is announced a round ahead: kill the foe, stun it, guard, or put up with it.

local fight = require "fight"

---@param game Game
---@param foe Fighter
---@param template string A sentence about {foe}.
local function announce(game, foe, template)
  game:log(text(template, { foe = foe.name }), "warn")
end

trick "pilfer" {
  warning = "sidling",
  description = "A sidling goblin steals up to 10 coins, unless you guard.",
  percent = 25,
  run = function(game, foe, hero)
    if hero.guard then
      announce(game, foe, "{Foe} picks your shield.")
    elseif game.bag.gold == 0 then
      announce(game, foe, "{Foe} pities your purse.")
    else
      local coins = math.min(10, game.bag.gold)
      game.bag.gold = game.bag.gold - coins
      local values = { foe = foe.name, coins = coins }
      game:log(text("{Foe} steals {coins|one coin|# coins}.", values), "warn")
    end
  end,
}

trick "smash" {
  warning = "winding up",
  description = "An ogre who winds up strikes at attack +4, unless you guard.",
  percent = 25,
  run = function(game, foe, hero)
    announce(game, foe, "{Foe} tenderises.")
    fight.strike(game, foe, hero, hero.guard and 0 or 4)
  end,
}

trick "shriek" {
  warning = "tuning up",
  description = "A tuned bat costs you 4 hp and 1 breath, unless you guard.",
  percent = 15,
  run = function(game, foe, hero)
    announce(game, foe, hero.guard and "{Foe} sings to a shield." or "{Foe} hits the high note.")
    if not hero.guard then
      fight.breathe(game, -1)
      fight.hurt(game, foe, hero, 4, "shriek")
    end
  end,
}

trick "drill" {
  warning = "drilling",
  description = "A drilling orc gains 2 attack for good, or 1 if you guard.",
  percent = 25,
  run = function(game, foe, hero)
    foe.attack = foe.attack + (hero.guard and 1 or 2)
    announce(game, foe, "{Foe} consults the manual.")
  end,
}

trick "venom" {
  warning = "drooling",
  description = "A drooling spider bites for 12 past any armour, unless you guard.",
  percent = 20,
  run = function(game, foe, hero)
    announce(game, foe, hero.guard and "{Foe} bites the shield." or "{Foe} finds the hole.")
    if not hero.guard then
      fight.hurt(game, foe, hero, 12, "venom")
    end
  end,
}

trick "fire" {
  warning = "inhaling",
  description = "Her fire will do 41 to 60 past any armour, or a quarter if you guard.",
  percent = 30,
  run = function(game, foe, hero)
    announce(game, foe, "{Foe} exhales.")
    fight.hurt(game, foe, hero, game:roll("1d20+40") // (hero.guard and 4 or 1), "fire")
  end,
}
