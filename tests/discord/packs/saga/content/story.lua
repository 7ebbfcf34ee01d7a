-- 2,001 characters: 400 numbered words with a space after each, and a full stop.
local words = {}
for i = 1, 400 do
  words[i] = ("w%03d "):format(i)
end

scene "first" { table.concat(words) .. ".", go = "second" }
scene "second" { "The second scene.", go = "third" }
ending "third" { outcome = "won", "The third scene." }
