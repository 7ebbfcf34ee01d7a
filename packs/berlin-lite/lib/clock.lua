-- The hour, and the light that it casts.
local clock = {}

---The time at a turn.
---@param crawl table
---@param turn integer
---@return "day"|"dusk"|"night"|"dawn" phase
---@return integer gone Turns since the phase began.
---@return integer length Its length in turns.
---@return integer day From 1.
function clock.read(crawl, turn)
  local lengths = crawl.clock
  if not lengths then
    return "day", 0, 1, 1
  end
  local light, dusk, night, dawn = lengths.day, lengths.dusk, lengths.night, lengths.dawn
  local whole = light + dusk + night + dawn
  local day, gone = turn // whole + 1, turn % whole
  if gone < light then
    return "day", gone, light, day
  elseif gone < light + dusk then
    return "dusk", gone - light, dusk, day
  elseif gone < whole - dawn then
    return "night", gone - light - dusk, night, day
  end
  return "dawn", gone - (whole - dawn), dawn, day
end

---@param from string
---@param to string
---@param part integer
---@param whole integer
---@return integer rgb
local function blend(from, to, part, whole)
  local a, b, mixed = tonumber(from:sub(2), 16), tonumber(to:sub(2), 16), 0
  for shift = 0, 16, 8 do
    mixed = mixed | ((a >> shift & 255) * (whole - part) + (b >> shift & 255) * part) // whole << shift
  end
  return mixed
end

---The light that is everywhere on the hero's floor.
---@param world CrawlWorld
---@return string|integer color
function clock.ambient(world)
  local theme, phase = world.game:def(world.floor.theme), world.run.phase
  if phase == "day" or phase == "night" then
    return theme[phase]
  end
  local _, gone, length = clock.read(world.crawl, world.run.turn)
  local dark = 2 * (phase == "dusk" and gone or length - gone)
  if dark < length then
    return blend(theme.day, theme.dusk, dark, length)
  end
  return blend(theme.dusk, theme.night, dark - length, length)
end

return clock
