---@meta _
-- What the files under tests/ work with.

---@class TestStart
---@field at? string The place to begin at.
---@field seed? integer
---@field draws? string[] Loaded dice, each a fraction such as "1/2".
---@field keep_documents? boolean
---@field [string] "no such field"

---@class Test
---@field game Game
---@field start fun(t: Test, options?: TestStart) Begins a run.
---@field act fun(t: Test, id: string, value?: any) Acts, and fails if that is refused.
---@field say fun(t: Test, line: string) Types a line, and fails if that is refused.
---@field refused fun(t: Test, id: string, value?: any): string Fails unless it is refused; gives the message.
---@field play fun(t: Test, bot: string, most?: integer): any Lets a bot play to an outcome, or for `most` actions.
---@field arrange fun(t: Test, change: fun(game: Game)) Changes the game as an action would.
---@field facts fun(t: Test): table<string, any>
---@field messages fun(t: Test): string[] Those of the last action.
---@field screen fun(t: Test): string
---@field can fun(t: Test, id: string): boolean Whether an action is open.
---@field equal fun(t: Test, actual: any, expected: any)
---@field expect fun(t: Test, truth: any, message?: string)
---@field sees fun(t: Test, words: string) Fails unless they are in the view or the last messages.

---@param name string
---@param run fun(t: Test)
function test(name, run) end
