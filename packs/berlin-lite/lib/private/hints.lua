-- Each control is explained once, when it is first needed.
local hints = {}

local HINTS = {
  start = "Move with w a s d or the arrows, or click the map. h lists the commands.",
  person = "Walk into people to talk.",
  vendor = "v takes you to the vendor.",
  foe = "Walk into a foe to strike it. One that has not seen you takes double.",
  stairs = "> takes the stairs down, and < up.",
  explore = "x explores until something turns up.",
  item = "i opens your bag.",
  dark = "It is dark. t lights a torch, but monsters see a lit hero from afar.",
  hurt = "You are badly hurt. i opens your bag.",
}

local URGENT = { foe = true, dark = true, hurt = true }

---Urgent hints are given at once. The others wait their turn, so that they come one to an action.
---@param world CrawlWorld
---@param name string
function hints.give(world, name)
  local run = world.run
  if run.told[name] or not world.crawl.hints then
    return
  end
  run.told[name] = true
  if URGENT[name] then
    world.game:log(HINTS[name], "accent")
  else
    table.insert(run.hints, name)
  end
end

---Gives the next hint that is waiting.
---@param world CrawlWorld
function hints.give_next(world)
  if world.run.hints[1] and world.hero.hp > 0 then
    world.game:log(HINTS[table.remove(world.run.hints, 1)], "accent")
  end
end

---Drops the hints that are waiting, since what they speak of has been left behind. Each may come up again.
---@param world CrawlWorld
function hints.postpone(world)
  local run = world.run
  for _, name in ipairs(run.hints) do
    run.told[name] = nil
  end
  run.hints = {}
end

return hints
