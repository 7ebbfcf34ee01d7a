-- Finds the line that made a bad block. Blocks are checked once, when the view is presented, and by then that
-- line has run. A view changes nothing, so it can run again with each block checked as it is made.

---@class Blame
---@field searching boolean
local blame = { searching = false }

local ends_search = setmetatable({}, {
  __close = function()
    blame.searching = false
  end,
})

---Raises an error from inside `view` if it makes a bad block, and otherwise returns.
---@param view fun()
function blame.search(view)
  local _ <close> = ends_search
  blame.searching = true
  view()
end

return blame
