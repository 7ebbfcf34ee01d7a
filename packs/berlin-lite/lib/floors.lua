-- Beginning a run, and going from floor to floor.
local World = require "world"
local actors = require "actors"
local flames = require "flames"
local generate = require "generate"
local hints = require "private.hints"
local inventory = require "inventory"
local night = require "night"
local quest = require "quest"
local senses = require "senses"
local statuses = require "statuses"
local tiles = require "tiles"

local floors = {}

---@param world CrawlWorld
---@param depth integer
---@return string
local function shelf_key(world, depth)
  return ("floor %d of run %d"):format(depth, world.run.number)
end

---@param world CrawlWorld
---@param depth integer
local function create(world, depth)
  local draft = generate.floor(world.game, world.crawl, depth)
  local width, height = draft.map:size()
  world.floor = {
    depth = depth,
    name = draft.zone.name,
    theme = draft.zone.theme,
    prowlers = draft.zone.prowlers,
    map = draft.map,
    width = width,
    known = core.grid(width, height, tiles.KNOWN_KINDS, tiles.UNKNOWN),
    up = draft.up,
    down = draft.down,
    entrance = draft.entrance,
    things = draft.things,
    actors = {},
    vacant = {},
    occupied = {},
    turns = core.scheduler(),
  }
  world.run.floor = world.floor
  if draft.zone.familiar then
    world.floor.known:remember(draft.map)
    for _, thing in ipairs(draft.things) do
      thing.seen = thing.kind == "feature" or nil
    end
  end
  for _, monster in ipairs(draft.monsters) do
    actors.spawn(world, monster.kind, monster.x, monster.y)
  end
end

---Seals the hero's floor as it is. Monsters that were hunting still are, for a hero who comes straight back.
---@param world CrawlWorld
local function shelve(world)
  local floor, hero = world.floor, world.hero
  floor.occupied[floor.map:index(hero.x, hero.y)] = nil
  floor.turns:remove(hero.id)
  for _, actor in ipairs(floor.actors) do
    if actor then
      actor.in_view = nil
    end
  end
  world.game:shelve(shelf_key(world, floor.depth), floor)
end

---Puts the hero on the floor at `depth`: by the stairs that lead back, or else at its entrance.
---@param world CrawlWorld
---@param depth integer
function floors.enter(world, depth)
  local game, run, hero = world.game, world.run, world.hero
  local came_from = world.floor and world.floor.depth
  if came_from then
    shelve(world)
    hints.postpone(world)
  end
  local kept = game:unshelve(shelf_key(world, depth))
  if kept then
    world.floor, run.floor = kept, kept
  else
    create(world, depth)
  end

  local floor = world.floor
  local spot = came_from == depth - 1 and floor.up or came_from == depth + 1 and floor.down or floor.entrance
  hero.x, hero.y = spot.x, spot.y
  if not actors.is_free(floor, spot.x, spot.y) then
    hero.x, hero.y = assert(actors.free_near(floor, spot, 40))
  end
  floor.occupied[floor.map:index(hero.x, hero.y)] = hero.id
  floor.turns:add(hero.id, hero.speed + statuses.total(world, hero, "speed"))
  run.farthest = math.max(run.farthest, math.abs(depth))

  if came_from then
    World.alert(world, text("{Name}, depth {depth}.", { name = text(floor.name), depth = depth }), "title")
    hints.give(world, "explore")
  end
  flames.burn(world, 0)
  night.catch_up(world)
  game:emit("arrive", { depth = depth, first = not kept })
  quest.cue(world, "arrive")
  quest.achieve(world, "depth", depth)
  senses.survey(world)
end

---Internal. Starts a run of a crawl with a new hero.
---@param game Game
---@param crawl table
---@return CrawlWorld
function floors.begin(game, crawl)
  game = rebind(game)
  local born, earlier = crawl.hero, game.state.run
  game.state.run = {
    crawl = crawl.id,
    number = earlier and earlier.number + 1 or 1,
    hero = {
      id = 0,
      kind = "hero",
      hp = born.hp,
      max_hp = born.hp,
      speed = born.speed,
      level = 1,
      xp = 0,
      might = 0,
      weapon = born.weapon,
      armor = born.armor,
    },
    ticks = 0,
    turn = 0,
    phase = "day",
    foes = {},
    kills = 0,
    farthest = 0,
    told = {},
    hints = {},
  }
  local world = World.of(game)
  game.bag.gold = game.bag.gold + born.gold
  for id, count in pairs(born.items) do
    game.bag:add(id, count)
  end
  inventory.refresh(world)
  game:emit("spawn", { actor = world.hero })
  if crawl.intro then
    game:log(text(crawl.intro), "title")
  end
  if crawl.quest and crawl.quest.goal then
    game.journal:add(crawl.quest.goal)
  end
  hints.give(world, "start")
  floors.enter(world, crawl.start)
  return world
end

return floors
