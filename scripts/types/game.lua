---@meta
-- The values that callbacks are given and return. docs/api.md explains them.

---A template with its values, filled in when drawn.
---@class Text
---@field text string
---@field values table<string, any>?

---@alias Shown string|number|Text

---@class DiceTerm
---@field sign integer
---@field count integer The number of dice, or the constant.
---@field sides integer?
---@field keep integer?
---@field lowest boolean? Whether the lowest dice are the ones kept.

---@class RolledTerm
---@field sign integer
---@field count integer
---@field sides integer?
---@field rolls integer[]
---@field dropped boolean[] For each roll, whether it is left out.
---@field value integer Without the sign.

---@alias Dice string|integer|DiceTerm[]

---@class Action
---@field id string
---@field label Shown
---@field keys string[]?
---@field disabled Shown|boolean|nil Why it cannot be done now.
---@field takes "text"|"number"|"cell"|nil
---@field min integer?
---@field max integer?
---@field group Shown? Actions of one group share a hint.
---@field hint boolean? False to show it only in help.
---@field samples any[]? Values for bots to try.
---@field [any] any

---@class Actor
---@field kind string A monster's id, or "hero".
---@field hp integer
---@field max_hp integer
---@field [string] any

---@class Floor
---@field rows string[] "#" blocks the way; "<" and ">" are stairs.
---@field diagonal boolean? Whether one may walk diagonally.

---@class Bag
---@field gold integer
---@field count fun(self: Bag, item: string): integer
---@field add fun(self: Bag, item: string, count: integer?)
---@field remove fun(self: Bag, item: string, count: integer?): boolean
---@field items fun(self: Bag): {id: string, count: integer}[]

---@class Journal
---@field add fun(self: Journal, goal: string): boolean
---@field complete fun(self: Journal, goal: string): boolean
---@field status fun(self: Journal, goal: string): "open"|"done"|nil
---@field entries fun(self: Journal): {id: string, status: "open"|"done"}[]

---@class Game
---@field state table Your pack's own plain data.
---@field vars table<string, any>
---@field bag Bag
---@field journal Journal
---@field turn integer Actions accepted so far.
---@field seed integer
---@field outcome "won"|"lost"|nil
---@field def fun(self: Game, id: string): any A definition; an unknown id is an error.
---@field short_id fun(self: Game, id: string): string A definition's name for use in an action's id.
---@field find fun(self: Game, id: string?): any A definition, or nil.
---@field defs fun(self: Game, kind: string): any[] All of a kind, in load order.
---@field holds fun(self: Game, condition: string|function): boolean
---@field allows fun(self: Game, thing: table): boolean Whether its `when` and `unless` let it be.
---@field own fun(self: Game, actor: table): table Your pack's own table on an actor.
---@field rng fun(self: Game, stream: string?): Rng
---@field roll fun(self: Game, dice: Dice, stream: string?): integer
---@field shelve fun(self: Game, key: string|integer, value: any) Seals a value, where it costs nothing per action.
---@field unshelve fun(self: Game, key: string|integer): any Takes it back.
---@field document fun(self: Game, name: string): any, string?
---@field store fun(self: Game, name: string, value: any) Writes a document once the action has succeeded.
---@field documents fun(self: Game): string[]
---@field log fun(self: Game, text: Shown, color: string?)
---@field effect fun(self: Game, effect: table)
---@field fill fun(self: Game, text: Shown): string
---@field emit fun(self: Game, event: string, payload: table?): any Runs the hooks, and returns the payload.
---@field refuse fun(self: Game, text: Shown) Abandons the action, undoing all that it did.
---@field go fun(self: Game, place: string, args: table?) Replaces the top screen.
---@field open fun(self: Game, place: string, args: table?) Pushes a screen.
---@field close fun(self: Game, result: any) Pops the top screen.
---@field leave fun(self: Game, place: string?, args: table?) Closes the running mode and all above it.
---@field screen fun(self: Game): any The top screen's `self`.
---@field mode fun(self: Game): any, any The running mode's `self` and definition.

---@class Test
---@field game Game
---@field start fun(self: Test, options: {at: string?, seed: integer?, draws: string[]?, keep_documents: boolean?}?)
---@field act fun(self: Test, id: string, value: any)
---@field say fun(self: Test, line: string)
---@field refused fun(self: Test, id: string, value: any): string
---@field play fun(self: Test, bot: string, most: integer?)
---@field arrange fun(self: Test, change: fun(game: Game))
---@field facts fun(self: Test): table<string, any>
---@field messages fun(self: Test): string[]
---@field screen fun(self: Test): string
---@field can fun(self: Test, id: string): boolean
---@field equal fun(self: Test, actual: any, expected: any, message: string?)
---@field expect fun(self: Test, truth: any, message: string?)
---@field sees fun(self: Test, words: string)
