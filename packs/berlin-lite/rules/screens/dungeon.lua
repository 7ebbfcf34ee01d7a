-- The map: the screen of the crawl mode. The others open over it, and hand back what the player chose.
local World = require "world"
local commands = require "private.commands"
local console = require "private.console"
local flames = require "flames"
local floors = require "floors"
local hints = require "private.hints"
local inventory = require "inventory"
local missiles = require "missiles"
local picture = require "private.picture"
local quest = require "quest"
local senses = require "senses"
local sheet = require "private.sheet"
local turns = require "turns"
local typed = require "private.typed"

screen "dungeon" {
  enter = function(game, self)
    local world = floors.begin(game, game:def(self.place))
    hints.give_next(world)
    quest.settle(world)
  end,

  actions = function(game)
    return commands(World.of(game))
  end,

  view = function(game)
    local world = World.of(game)
    return {
      title = text("{Name}, depth {depth}", { name = text(world.floor.name), depth = world.floor.depth }),
      sheet.vitals(world),
      picture.map(world, "travel"),
      block.log { lines = 4 },
    }
  end,

  act = function(game, _, _, value, action)
    local world = World.of(game)
    local before = world.run.ticks
    action.run(world, value)
    if world.run.ticks > before then
      hints.give_next(world)
    end
    quest.settle(world)
  end,

  resume = function(game, _, result)
    local world = World.of(game)
    local chosen = type(result) == "table" and result or {}
    if chosen.use then
      inventory.use(world, game:def(chosen.use))
    elseif chosen.hold then
      flames.hold(world, game:def(chosen.hold))
    elseif chosen.throw then
      missiles.throw(world, game:def(chosen.throw), chosen.at)
    end
    -- A scene or a shop may have changed the bag.
    inventory.refresh(world)
    if chosen.use or chosen.hold or chosen.throw then
      turns.pass(world)
    else
      senses.survey(world)
    end
    quest.settle(world)
  end,

  -- Single letters are keys, which the engine reads in either case.
  parse = function(_, _, line)
    local ways, problem = typed.macro(line)
    if #line > 1 and (ways or problem) then
      return "macro", line:lower()
    end
  end,

  console = console,
}
