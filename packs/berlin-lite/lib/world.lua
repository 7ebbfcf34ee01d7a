-- The state of a crawl, and the handle through which all its code reaches it.

---@class CrawlActor
---@field id integer Its place in `floor.actors`; the hero's is 0.
---@field kind string A monster's id, or "hero".
---@field x integer
---@field y integer
---@field hp integer
---@field max_hp integer
---@field speed integer Before statuses.
---@field power integer? A monster's damage, in percent.
---@field statuses { id: string, turns: integer }[]?
---@field peaceful boolean? A person, who stands still and cannot be hurt.
---@field hunts integer? While it is awake, the turn after which it gives up.
---@field in_view boolean?
---@field met boolean? Whether the hero has ever seen it.
---@field exposed integer? Internal. Having attacked, it shows even in the dark until this turn.
---@field day_kind string? Internal. What it turns back into at dawn.
---@field glow { radius: integer, color: string }?
---@field coins integer? What it has stolen.
---@field prowler boolean? Internal. Whether the night brought it.
---@field minion boolean? Called up or split off, and so worth nothing.

---@class CrawlHero: CrawlActor
---@field level integer
---@field xp integer Towards the next level.
---@field might integer Added to the most that a blow can do.
---@field in_dark boolean? Whether the hero's own cell was dark at the last look round.
---@field weapon string?
---@field armor string?
---@field torch { item: string, fuel: integer, lit: boolean }?

---@class CrawlThing
---@field kind "coins"|"item"|"flame"|"trap"|"feature"
---@field id string? Its definition; coins have none.
---@field x integer
---@field y integer
---@field count integer?
---@field seen boolean?
---@field left boolean? Internal. Put down on purpose, so that walking over it leaves it be.
---@field glow { radius: integer, color: string }?
---@field out integer? The turn on which a flame burns out.

---@class CrawlStairs
---@field x integer
---@field y integer
---@field seen boolean?

---@class CrawlFloor
---@field depth integer
---@field name string
---@field theme string
---@field prowlers integer Internal. How many come out at night.
---@field map Grid
---@field width integer Internal.
---@field known Grid What the hero remembers of `map`.
---@field up CrawlStairs?
---@field down CrawlStairs?
---@field entrance { x: integer, y: integer } Where a run that begins on this floor begins.
---@field things CrawlThing[]
---@field actors (CrawlActor|false)[] By id. The dead leave `false`.
---@field vacant integer[] Internal. The ids of the dead, for use again.
---@field occupied table<integer, integer> Internal. Actor ids by `map:index`.
---@field turns Scheduler Internal. The hero, and the monsters that are awake.
---@field vendor integer? Internal. The id of a shopkeeper whom the hero has seen.
---@field night integer? Internal. The last night on which prowlers came out.
---@field charted boolean? Whether a map shows every monster.
---@field explored boolean? Internal.

---@class CrawlRun
---@field crawl string
---@field number integer Internal. Tells this run's shelved floors from those of an earlier crawl in the same game.
---@field hero CrawlHero
---@field floor CrawlFloor The only floor in the live state. The others are on the shelf.
---@field ticks integer Internal. Game time.
---@field turn integer Game time in turns.
---@field phase "day"|"dusk"|"night"|"dawn"
---@field foes integer[] The ids of the foes in view.
---@field kills integer
---@field farthest integer The greatest distance from depth 0 so far.
---@field told table<string, boolean> Internal. Hints and cues that have had their one showing.
---@field hints string[] Internal. Hints that are waiting to be given.
---@field won "now"|"earlier"|nil Internal.
---@field cause string? What killed the hero.

---Lives for one callback and is never saved, so what is noted on it cannot go stale.
---@class CrawlWorld
---@field game Game Bound to berlin-lite: for your own ids and state, use the `game` that you were given.
---@field crawl table The definition.
---@field run CrawlRun
---@field hero CrawlHero
---@field floor CrawlFloor
---@field rng Rng? Internal.
---@field stop boolean? Something new has happened, which ends a macro or a journey.
---@field sensed "light"|"sight"|false|nil Internal. What is up to date: the light, or sight too.
---@field reeling boolean? Internal. Whether the hero has lost a turn since the last prompt.
---@field gloomy boolean? Internal. Whether the ambient light is too dim to see by.
---@field scented boolean? Internal. Whether the field that monsters chase along is up to date.
---@field scared boolean? Internal. Likewise the field that they flee along.

local World = {}

---The crawl being played, or last played; nil before the first.
---@param game Game
---@return CrawlWorld
function World.of(game)
  game = rebind(game)
  local run = game.state.run
  if not run then
    return run
  end
  -- The notes are listed so that the table is made at its full size, which is much cheaper than growing it.
  return {
    game = game,
    crawl = game:def(run.crawl),
    run = run,
    hero = run.hero,
    floor = run.floor,
    stop = false,
    sensed = false,
    scented = false,
    scared = false,
  }
end

---Internal. The definition for an id that was passed to one of these modules. A bare id is refused: here it would be
---looked up in this pack, and not in the caller's.
---@param world CrawlWorld
---@param id string Qualified, as in "mine:rat".
---@return any
function World.def(world, id)
  if type(id) == "string" and not id:find(":", 1, true) then
    error(('say whose "%s" is meant: write "PACK:%s", or game:def("%s").id'):format(id, id, id), 0)
  end
  return world.game:def(id)
end

---The generator for all that happens in play. Floors come from the seed alone.
---@param world CrawlWorld
---@return Rng
function World.rng(world)
  world.rng = world.rng or world.game:rng()
  return world.rng
end

---Logs something that the player should not run past.
---@param world CrawlWorld
---@param message string|Text
---@param color string?
function World.alert(world, message, color)
  world.game:log(message, color)
  world.stop = true
end

---Steps between two places on an open floor.
---@param a { x: integer, y: integer }
---@param b { x: integer, y: integer }
---@return integer
function World.distance(a, b)
  local dx, dy = a.x - b.x, a.y - b.y
  return (dx < 0 and -dx or dx) + (dy < 0 and -dy or dy)
end

---@type { name: string, x: integer, y: integer }[]
World.DIRECTIONS = {
  { name = "north", x = 0, y = -1 },
  { name = "west", x = -1, y = 0 },
  { name = "south", x = 0, y = 1 },
  { name = "east", x = 1, y = 0 },
}

return World
