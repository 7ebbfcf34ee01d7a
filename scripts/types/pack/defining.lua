---@meta _
-- The globals for defining things. Those named after kinds come from the schema.

---@class Edit: userdata A change to a list, made by append, before, after, remove or edit.
---@class None: userdata
---@class FieldType: userdata

---@class HookOptions
---@field order? number Hooks run from low to high; 0 unless given.

---The manifest, alone in pack.lua.
---@param id string
---@return fun(fields: Manifest)
function pack(id) end

---Declares a kind. Run `cresset types` afterwards, so that the editor knows it.
---@param name string
---@return fun(fields: KindDeclaration)
function kind(name) end

---The constructor of a kind whose name two packs share.
---@param kind string Such as "pack:kind".
---@return fun(id: string): fun(fields: table): any
function define(kind) end

---A line of a scene.
---@param speaker string A speaker's id, or just a name.
---@param text string
---@param options? cresset.line
---@return cresset.line.made
function say(speaker, text, options) end

---Takes a value away, in a patch or beside a `base`.
---@type None
none = nil

---Adds entries to the end of a list.
---@param ... any
---@return Edit
function append(...) end

---Adds entries in front of the one with this id or value.
---@param id string
---@param ... any
---@return Edit
function before(id, ...) end

---Adds entries behind the one with this id or value.
---@param id string
---@param ... any
---@return Edit
function after(id, ...) end

---Takes out the entries with these ids or values.
---@param ... string
---@return Edit
function remove(...) end

---Changes some fields of the entry with this id.
---@param id string
---@param fields table
---@return Edit
function edit(id, fields) end

---@class TypeOptions
---@field doc? string A line for the reference and the editor.
---@field default? any
---@field required? boolean
---@field [integer] any
---@field [string] "no such field"

---@class RangeOptions: TypeOptions
---@field min? number
---@field max? number

---@class TextOptions: TypeOptions
---@field values? string[] The placeholders that it may use besides variables.

---@class ArtOptions: TypeOptions
---@field width? integer
---@field height? integer

---@class RefOptions: TypeOptions
---@field needs? string[] Fields that the definition must have.
---@field or_name? boolean Whether any other string is kept as a name.

---@class RecordOptions: TypeOptions
---@field fields table<string, FieldType>

---@class FieldTypes
---@field integer fun(options?: RangeOptions): FieldType
---@field number fun(options?: RangeOptions): FieldType
---@field dice fun(options?: RangeOptions): FieldType An integer, or dice such as "2d4+1".
---@field boolean fun(options?: TypeOptions): FieldType
---@field string fun(options?: TypeOptions): FieldType
---@field text fun(options?: TextOptions): FieldType A template.
---@field enum fun(options: TypeOptions): FieldType One of the strings listed.
---@field color fun(options?: TypeOptions): FieldType
---@field glyph fun(options?: TypeOptions): FieldType
---@field art fun(options?: ArtOptions): FieldType The path of a .txt file, or the lines themselves.
---@field ref fun(options: RefOptions): FieldType The id of a definition of the kind named.
---@field place fun(options?: TypeOptions): FieldType The id of anything that can be entered.
---@field variable fun(options?: TypeOptions): FieldType
---@field condition fun(options?: TypeOptions): FieldType A variable's name, or a function(game).
---@field list fun(options: RangeOptions): FieldType A list of the type given.
---@field map fun(options: TypeOptions): FieldType A map from the first type given to the second.
---@field record fun(options: RecordOptions): FieldType
---@field nested fun(options: TypeOptions): FieldType A definition of the nested kind named.
---@field one_of fun(options: TypeOptions): FieldType The first of the types given that fits.
---@field data fun(options?: TypeOptions): FieldType Any plain data.
---@field func fun(options?: TypeOptions): FieldType A function with the signature given.
field = {}

---A test, in a file under tests/.
---@param name string
---@param run fun(t: Test)
function test(name, run) end
