-- Each control is explained once, when it is first needed.
local hints = {}

local HINTS = {
  start = "Move with w a s d or the arrows, or click the map. h is help.",
  person = "Walk into people to talk.",
  vendor = "v takes you to the vendor.",
  foe = "Walk into a foe to strike it. One that has not seen you takes double.",
  stairs = "> takes the stairs down, and < up.",
  explore = "x explores until something turns up.",
  item = "i opens your bag.",
  dark = "It is dark. t lights a torch, but monsters see a lit hero from afar.",
  hurt = "You are badly hurt. i opens your bag.",
}

---@param world CrawlWorld
---@param name string
function hints.give(world, name)
  local told = world.run.told
  if not told[name] and world.crawl.hints then
    told[name] = true
    world.game:log(HINTS[name], "accent")
  end
end

return hints
