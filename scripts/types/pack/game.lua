---@meta _
-- What callbacks work with during play.

---@class Text A template and its values, filled in when drawn.

---@alias Shown string|number|Text

---@class Actor
---@field kind string A monster's id, or "hero".
---@field hp integer
---@field max_hp integer
---@field [string] any

---@class Action
---@field id string
---@field label Shown
---@field keys? string[]
---@field disabled? Shown|false The reason why it cannot be done.
---@field takes? "text"|"number"|"cell"
---@field group? Shown Actions of one group share a key hint.
---@field hint? boolean False keeps it out of the key hints.
---@field samples? any[] Values for bots to try.
---@field [string] any

---@class Floor
---@field rows string[] `#` blocks the way; `<` and `>` are stairs.
---@field diagonal? boolean

---@class Bag
---@field gold integer
---@field count fun(bag: Bag, item: string): integer
---@field add fun(bag: Bag, item: string, count?: integer)
---@field remove fun(bag: Bag, item: string, count?: integer): boolean False if there are too few.
---@field items fun(bag: Bag): {id: string, count: integer}[] In the order gained.

---@class Journal
---@field add fun(journal: Journal, goal: string)
---@field complete fun(journal: Journal, goal: string)
---@field status fun(journal: Journal, goal: string): ("open"|"done")?
---@field entries fun(journal: Journal): table[]

---@class Game
---@field state table Your pack's own plain data.
---@field vars table<string, any> The variables.
---@field bag Bag
---@field journal Journal
---@field turn integer Actions accepted so far.
---@field seed integer
---@field outcome ("won"|"lost")?
---@field own fun(game: Game, actor: table): table Your pack's own table on someone else's actor.
---@field def fun(game: Game, id: string): any A frozen definition.
---@field find fun(game: Game, id: string): any A frozen definition, or nil.
---@field defs fun(game: Game, kind: string): any[] All definitions of a kind, in load order.
---@field holds fun(game: Game, condition: any): boolean
---@field allows fun(game: Game, thing: table): boolean Whether its `when` and `unless` let it be.
---@field rng fun(game: Game, stream?: string): Rng A saved generator.
---@field roll fun(game: Game, dice: integer|string, stream?: string): integer
---@field shelve fun(game: Game, key: string|integer, value: any) Seals a value where it costs nothing per action.
---@field unshelve fun(game: Game, key: string|integer): any Takes it back, or gives nil.
---@field log fun(game: Game, text: Shown, color?: string)
---@field effect fun(game: Game, effect: table) Asks for a flash or a missile.
---@field fill fun(game: Game, text: Shown): string
---@field emit fun(game: Game, event: EventName, payload?: table): any Runs the hooks, and returns the payload.
---@field refuse fun(game: Game, text: Shown) Abandons the action, and undoes all that it did.
---@field document fun(game: Game, name: string): any, string?
---@field documents fun(game: Game): string[]
---@field store fun(game: Game, name: string, value: any) Writes a document; nil deletes it.
---@field go fun(game: Game, place: string, args?: table) Replaces the top screen.
---@field open fun(game: Game, place: string, args?: table) Pushes a screen.
---@field close fun(game: Game, result?: any) Pops the top screen.
---@field leave fun(game: Game, place?: string, args?: table) Closes the running mode, then enters the place.
---@field screen fun(game: Game): table The top screen's own data.
---@field mode fun(game: Game): any, any The running mode's own data and definition, or nil.

---@param template string
---@param values? table<string, any>
---@return Text
function text(template, values) end

---A plain, deep copy of anything, frozen or not.
---@generic T
---@param value T
---@return T
function copy(value) end

---The `game` of the pack that calls this: for functions in lib/ that other packs call.
---@param game Game
---@return Game
function rebind(game) end

---@class DiceLibrary
---@field parse fun(text: string): table?, string?, integer? A parsed roll; or nil, a message and a column.
---@field roll fun(dice: integer|string|table, rng: Rng): integer
---@field detail fun(dice: integer|string|table, rng: Rng): integer, table[] The total, and its terms.
---@field range fun(dice: integer|string|table): integer, integer The least and the most.
dice = {}

---@class UnicodeLibrary
---@field width fun(text: string): integer Its width in columns.
---@field fold fun(text: string): string A form for comparing without regard to case.
unicode = {}

---The engine's grids, sight, light, paths and turns.
---@type Core
core = nil
