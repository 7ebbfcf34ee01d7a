-- The bag and the journal that story, shops and modes share.

local belongings = {}

---@param list {id: string}[]
---@param id string
---@return table? entry
---@return integer? index
local function find(list, id)
  for index = 1, #list do
    if list[index].id == id then
      return list[index], index
    end
  end
end

---@param count any
---@param what string
---@return integer
local function whole(count, what)
  local number = type(count) == "number" and math.tointeger(count)
  if not number or number < 0 then
    error(("%s must be a whole number, 0 or more, not %s"):format(what, tostring(count)), 0)
  end
  return number
end

---@param list table[]
---@return table[]
local function copies(list)
  local copied = {}
  for index, entry in ipairs(list) do
    copied[index] = { id = entry.id, count = entry.count, status = entry.status }
  end
  return copied
end

---@param session Session
---@param qualify fun(id: string, kind: string): string
---@return Bag
function belongings.bag(session, qualify)
  local methods = {}

  function methods.count(_, item)
    local entry = find(session.state.bag.items, qualify(item, "item"))
    return entry and entry.count or 0
  end

  function methods.add(_, item, count)
    session:must_be_acting("game.bag:add")
    local items, id = session.state.bag.items, qualify(item, "item")
    local entry = find(items, id)
    count, session.met[id] = whole(count or 1, "a count"), true
    if entry then
      entry.count = entry.count + count
    elseif count > 0 then
      items[#items + 1] = { id = id, count = count }
    end
  end

  function methods.remove(_, item, count)
    session:must_be_acting("game.bag:remove")
    local items = session.state.bag.items
    local entry, index = find(items, qualify(item, "item"))
    count = whole(count or 1, "a count")
    if not entry or entry.count < count then
      return count == 0
    end
    entry.count = entry.count - count
    if entry.count == 0 then
      table.remove(items, index)
    end
    return true
  end

  function methods.items()
    return copies(session.state.bag.items)
  end

  return setmetatable({}, {
    __metatable = false,
    __index = function(_, key)
      return key == "gold" and session.state.bag.gold or methods[key]
    end,
    __newindex = function(_, key, value)
      if key ~= "gold" then
        error(('only "gold" can be set on the bag, not "%s"'):format(tostring(key)), 0)
      end
      session:must_be_acting("game.bag.gold")
      session.state.bag.gold = whole(value, "gold")
    end,
  })
end

---@param session Session
---@param qualify fun(id: string, kind: string): string
---@return Journal
function belongings.journal(session, qualify)
  local journal = {}

  ---@param goal string
  ---@param status "open"|"done"
  ---@return boolean changed
  local function advance(goal, status)
    session:must_be_acting("the journal")
    local entries, id = session.state.journal, qualify(goal, "goal")
    local entry = find(entries, id)
    if not entry then
      entries[#entries + 1] = { id = id, status = status }
    elseif entry.status == "open" and status == "done" then
      entry.status = status
    else
      return false
    end
    return true
  end

  function journal.add(_, goal)
    return advance(goal, "open")
  end

  function journal.complete(_, goal)
    return advance(goal, "done")
  end

  function journal.status(_, goal)
    local entry = find(session.state.journal, qualify(goal, "goal"))
    return entry and entry.status
  end

  function journal.entries()
    return copies(session.state.journal)
  end

  return journal
end

return belongings
