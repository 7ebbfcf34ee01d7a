-- Games that packcheck plays: bookmarks to come back to, the steps that led there, and replays of them.

local host = require "host"
local restore = require "play.restore"
local seed = require "seed"

local trial = {}

---The steps of a game so far, newest first. The oldest has the seed and no action.
---@class Path
---@field before Path?
---@field seed integer
---@field id string?
---@field value any
---@field inputs Input[]?

---@class Bookmark
---@field bytes string
---@field shelf {digest: string, chunks: table<string, string>}
---@field path Path

---@param session Session One whose last step made a snapshot.
---@param path Path
---@param earlier Bookmark? Shares its shelf, if that has not changed.
---@return Bookmark
function trial.bookmark(session, path, earlier)
  local shelf = earlier and earlier.shelf
  if not shelf or shelf.digest ~= host.shelf_digest() then
    shelf = { digest = host.shelf_digest(), chunks = {} }
    for _, key in ipairs(host.shelf_keys()) do
      shelf.chunks[key] = host.shelf_get(key)
    end
  end
  return { bytes = session.checkpoint.bytes, shelf = shelf, path = path }
end

---@param session Session
---@param bookmark Bookmark
---@return Failure?
function trial.resume(session, bookmark)
  if host.shelf_digest() ~= bookmark.shelf.digest then
    host.shelf_clear()
    for key, bytes in pairs(bookmark.shelf.chunks) do
      host.shelf_put(key, bytes)
    end
  end
  return restore.run(session, bookmark.bytes, { unchanged = true })
end

---@param path Path
---@param session Session Just after the step.
---@param id string?
---@param value any
---@return Path
function trial.extend(path, session, id, value)
  return {
    before = id and path,
    seed = path.seed,
    id = id,
    value = value,
    inputs = session.inputs[1] and session.inputs,
  }
end

---@param path Path
---@return Path[] steps Oldest first; the first is the start.
function trial.steps(path)
  local backwards, steps = {}, {}
  repeat
    backwards[#backwards + 1], path = path, path.before
  until not path
  for index, step in ipairs(backwards) do
    steps[#backwards + 1 - index] = step
  end
  return steps
end

---@param words string[]
---@param value any
local function gather_words(words, value)
  if type(value) == "table" then
    for key, inner in pairs(value) do
      gather_words(words, key ~= "tiles" and key ~= "effects" and key ~= "keys" and key ~= "block" and inner)
    end
  elseif type(value) == "string" then
    words[#words + 1] = value
  end
end

---Every string of the present view, one a line.
---@param session Session
---@return string
function trial.words_shown(session)
  local words = {}
  gather_words(words, { session.shown.view.title or false, session.shown.view.blocks })
  for _, action in ipairs(session.shown.actions) do
    words[#words + 1] = action.label .. "\n" .. (action.reason or "")
  end
  return table.concat(words, "\n")
end

---The text of a replay file, as `cresset replay` reads it.
---@param world World
---@param path Path
---@param folder string The current one, since a replay may be opened from another.
---@return string
function trial.replay_text(world, path, folder)
  local lines = { "cresset-replay 1" }
  for index, pack in ipairs(world:describe_packs()) do
    local loaded = world.packs[index + 1]
    pack.role = loaded == world.main and "campaign" or world.main.sees[pack.id] and "need" or "addon"
    pack.path, pack.title = pack.path:find("^/") and pack.path or folder .. "/" .. pack.path, nil
    lines[#lines + 1] = "pack " .. host.to_json(pack)
  end
  for _, step in ipairs(trial.steps(path)) do
    lines[#lines + 1] = step.id
        and "act " .. host.to_json { ["do"] = step.id, value = step.value, inputs = step.inputs }
      or "begin " .. host.to_json { seed = seed.format(step.seed), inputs = step.inputs }
  end
  return table.concat(lines, "\n") .. "\n"
end

return trial
