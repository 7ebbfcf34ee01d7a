-- What the bag and the shop share: a numbered list of items, of which one is selected.
local inventory = require "inventory"
local typed = require "private.typed"

local picker = {}

---The selected item: the one last chosen if it is still listed, else the first.
---@param self table The screen's state.
---@param ids string[]
---@return string?
function picker.selected(self, ids)
  for _, id in ipairs(ids) do
    if id == self.selected then
      return id
    end
  end
  return ids[1]
end

---@param game Game
---@param verb string
---@param id string An item.
---@return string
function picker.action_id(game, verb, id)
  return verb .. ":" .. game:short_id(id)
end

---Adds `verb:ITEM`. Every item has the action, but only the selected one has its key and hint.
---@param game Game
---@param actions table[]
---@param item table
---@param selected string?
---@param action { verb: string, label: string, key: string, disabled: any }
function picker.offer(game, actions, item, selected, action)
  local chosen = item.id == selected
  actions[#actions + 1] = {
    id = picker.action_id(game, action.verb, item.id),
    label = chosen and action.label or text("{verb}: {name}", { verb = action.label, name = text(item.name) }),
    keys = chosen and { action.key } or nil,
    hint = chosen,
    disabled = action.disabled,
    verb = action.verb,
    item = item.id,
  }
end

---The actions that select each item, and use those that can be used.
---@param world CrawlWorld
---@param self table
---@param ids string[]
---@param more fun(game: Game, actions: table[], item: table, selected: string?) Adds the screen's own verbs.
---@return table[]
function picker.actions(world, self, ids, more)
  local game, actions, selected = world.game, {}, picker.selected(self, ids)
  for n, id in ipairs(ids) do
    local label = text(game:def(id).name)
    actions[n] = { id = picker.action_id(game, "select", id), label = label, keys = typed.row_keys(n), item = id }
  end
  for _, id in ipairs(ids) do
    local item = game:def(id)
    more(game, actions, item, selected)
    local refusal = inventory.refusal(world, item)
    if id == selected or not refusal then
      local use = { verb = "use", label = inventory.verb(item) or "Use", key = "u", disabled = refusal }
      picker.offer(game, actions, item, selected, use)
    end
  end
  actions[#actions + 1] = typed.LEAVE
  return actions
end

---A typed number selects that row, even past the ten that have keys.
---@param actions table[]
---@param line string
---@return string? id
function picker.parse(actions, line)
  local row = line:match("^%d%d?$") and actions[tonumber(line)]
  return row and row.item and not row.verb and row.id or nil
end

---@param game Game
---@param item table
---@param selected string?
---@return table row
function picker.row(game, item, selected)
  local action = picker.action_id(game, "select", item.id)
  return { action = action, glyph = item.glyph, color = item.color, selected = item.id == selected }
end

return picker
