-- Asks a mode for its floors, and checks that their stairs can be reached.

local seed = require "seed"

local floors = {}

local SEEDS = 4
local DEPTHS = { 1, 0, 2, 3, 4, 5, 6, 7, 8, 10, 15, 30, -1, -2, -5 }
local LANDMARKS = { ["@"] = "the start", ["<"] = "the stairs up", [">"] = "the stairs down" }
local STEPS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }

---@param session Session
---@param mode Definition
---@param request {depth: integer, floor: Floor?}
local function ask(session, mode, request)
  local floor = mode.kind.floor(session.game, mode.value, request.depth)
  if floor ~= nil and (type(floor) ~= "table" or type(floor.rows) ~= "table") then
    error('"floor" must return { rows = { ... } }, or nil', 0)
  end
  request.floor = floor and { rows = { table.unpack(floor.rows) }, diagonal = floor.diagonal == true }
  assert(not floor or table.concat(request.floor.rows))
end

---@param session Session One that has begun a run.
---@param mode Definition
---@param depth integer
---@return Floor? floor
---@return Failure? failure
function floors.make(session, mode, depth)
  local request = { depth = depth }
  local failure = session:step(ask, { turn = session.state.turn, snapshot = true }, mode, request)
  return request.floor, failure
end

---@param floor Floor
---@return string? problem
local function find_cut(floor)
  local rows, landmarks = floor.rows, {}
  for y, row in ipairs(rows) do
    for x, glyph in row:gmatch("()([@<>])") do
      table.insert(landmarks, glyph == ">" and #landmarks + 1 or 1, { x, y, glyph = glyph })
    end
  end
  if not landmarks[1] then
    return nil
  end
  local queue, seen = { landmarks[1] }, { [landmarks[1][2] << 16 | landmarks[1][1]] = true }
  for _, cell in ipairs(queue) do
    for direction = 1, floor.diagonal and 8 or 4 do
      local x, y = cell[1] + STEPS[direction][1], cell[2] + STEPS[direction][2]
      if rows[y] and x >= 1 and not seen[y << 16 | x] and (rows[y]:byte(x) or 35) ~= 35 then
        seen[y << 16 | x], queue[#queue + 1] = true, { x, y }
      end
    end
  end
  for _, landmark in ipairs(landmarks) do
    if not seen[landmark[2] << 16 | landmark[1]] then
      return ("%s cannot be reached from %s"):format(LANDMARKS[landmark.glyph], LANDMARKS[landmarks[1].glyph])
    end
  end
end

---Reports the first bad floor of a mode.
---@param session Session
---@param mode Definition
---@param first_seed integer
---@return integer checked
function floors.check(session, mode, first_seed)
  local findings, checked = session.world.findings, 0
  for run_seed = first_seed, first_seed + SEEDS - 1 do
    for _, depth in ipairs(not session:start { seed = run_seed } and DEPTHS or {}) do
      local floor, failure = floors.make(session, mode, depth)
      local where = ("with seed %s at depth %d"):format(seed.format(run_seed), depth)
      local problem = floor and find_cut(floor)
      checked = checked + (floor and 1 or 0)
      if failure then
        findings:error(
          failure.at or mode.at,
          failure.at and failure.code or "bad-floor",
          "%s (%s)",
          failure.cause or failure.message,
          where
        )
        return checked
      elseif floor and problem then
        findings:error(mode.at, "bad-floor", "%s, %s", where, problem).detail = table.concat(floor.rows, "\n")
        return checked
      end
    end
  end
  return checked
end

return floors
