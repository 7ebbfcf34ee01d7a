-- Pack versions: up to three numbers, and a suffix such as "-beta" that plays no part in comparing them.

local version = {}

---@param text string
---@return integer[]? numbers
function version.parse(text)
  local numbers = {}
  for part in (text:gsub("[-+][%w.+-]+$", "") .. "."):gmatch("([^.]*)%.") do
    if #numbers == 3 or #part > 9 or not part:find("^%d+$") then
      return nil
    end
    numbers[#numbers + 1] = tonumber(part)
  end
  return numbers
end

---@param a string
---@param b string
---@return boolean
function version.is_older(a, b)
  local left, right = version.parse(a) or {}, version.parse(b) or {}
  for index = 1, 3 do
    if (left[index] or 0) ~= (right[index] or 0) then
      return (left[index] or 0) < (right[index] or 0)
    end
  end
  return false
end

return version
