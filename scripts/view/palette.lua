-- The names that stand for colours. engine/view/color.c has what they look like.

---@type table<string, true>
return {
  background = true,
  panel = true,
  text = true,
  dim = true,
  title = true,
  accent = true,
  good = true,
  bad = true,
  warn = true,
  gold = true,
  magic = true,
}
