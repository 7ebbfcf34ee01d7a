local World = require "world"
local errand = require "private.errand"
local flames = require "flames"
local steps = require "private.steps"

bot "reckless" {
  doc = "Takes the stairs at once, fights to the death, and never shops. It wears what it finds, and drinks too late.",
  choose = function(game, _, memory, rng)
    local screen = game:screen().screen
    if screen ~= "berlin-lite:dungeon" then
      return errand.follow_plan(screen, memory)
    end
    local world = World.of(game)
    local hero = world.hero
    local item = hero.hp * 8 < hero.max_hp and errand.best(world, errand.healing) or errand.best(world, errand.upgrade)
    if item then
      return errand.from_bag(world, memory, "use", item)
    elseif steps.adjacent_foe(world) then
      return "fight"
    elseif not (hero.torch and hero.torch.lit) and (hero.torch or flames.spare(game)) then
      return "torch"
    end
    local foe = world.floor.actors[world.run.foes[1]]
    local id, cell
    -- An archer can slip in and out of view for ever, so the chase has a limit.
    if foe and foe.hunts and game:def(foe.kind).missile and (memory[foe.id] or 0) < 20 then
      memory[foe.id] = (memory[foe.id] or 0) + 1
      id, cell = errand.toward(world, foe)
    end
    if not id then
      id, cell = errand.advance(world)
    end
    id = id or errand.explore(world)
    if id then
      return id, cell
    end
    return errand.roam(world, memory, rng)
  end,
}
