std = "lua54"
max_line_length = 120
self = false

-- Lua's own `next`, which engine/script gives the library.
files["scripts"] = { read_globals = { "rawnext" } }
files["tools/packcheck"] = files["scripts"]

-- A pack's globals depend on the kinds that it and its needs declare, so lua-language-server checks those.
-- Callbacks there name all their arguments, used or not, since people copy from them.
local pack = { ignore = { "113", "212" }, read_globals = { "utf8.fold", "utf8.width" } }
files["packs"] = pack
files["examples"] = pack
files["templates"] = pack
files["tests"] = pack

-- Declarations for the editor, with empty bodies.
files["scripts/types"] = { allow_defined_top = true, ignore = { "131", "142", "21", "241" } }
