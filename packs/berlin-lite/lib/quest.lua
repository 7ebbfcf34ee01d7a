-- The story's hold on a crawl: cues that open scenes, and winning.
local World = require "world"

local quest = {}

---Opens a scene over the crawl once the action is over, and cuts that action short.
---@param world CrawlWorld
---@param place string A qualified id.
function quest.open(world, place)
  if world.hero.hp <= 0 then
    return
  elseif World.def(world, place).kind == "cresset:shop" then
    world.game:open("trade", { shop = place })
  else
    world.game:open(place)
  end
  world.stop = true
end

---Internal. Opens the scenes that wait for this moment.
---@param world CrawlWorld
---@param on string
---@param what string?
function quest.cue(world, on, what)
  local told, depth = world.run.told, world.floor.depth
  for _, cue in ipairs(world.crawl.cues) do
    if cue.on == on and (cue.monster or cue.item or what) == what and (cue.depth or depth) == depth then
      if not told["cue:" .. cue.id] and (not cue.when or world.game:holds(cue.when)) then
        told["cue:" .. cue.id] = true
        quest.open(world, cue.open)
      end
    end
  end
end

---Internal. Notes a deed, which wins the crawl if it is the last that the quest asks for.
---@param world CrawlWorld
---@param deed "depth"|"boss"|"prize"|"altar"
---@param what string|integer
function quest.achieve(world, deed, what)
  local aim = world.crawl.quest
  if aim and aim[deed] == what and not world.run.won then
    if deed == (aim.altar and "altar" or aim.prize and "prize" or aim.boss and "boss" or "depth") then
      world.run.won, world.stop = "now", true
    end
  end
end

---Moves to an ending if the action that is ending has earned one. Death comes first.
---@param world CrawlWorld
function quest.settle(world)
  local game, crawl, run = world.game, world.crawl, world.run
  if world.hero.hp <= 0 then
    game:leave(crawl.lost)
  elseif run.won == "now" then
    run.won = "earlier"
    if crawl.quest.goal then
      game.journal:complete(crawl.quest.goal)
    end
    if crawl.quest.play_on then
      game:open(crawl.won)
    else
      game:leave(crawl.won)
    end
  end
end

return quest
