/* For tools whose logic runs in Lua, inside the game's own VM. */
#ifndef CRESSET_GAME_TOOL_H
#define CRESSET_GAME_TOOL_H

#include "game/game.h"

typedef struct ScriptModule ScriptModule;

/* A game with no pack loaded and no run, whose shelf and documents stay in memory. `modules` is NULL or a
 * table made by cresset_embed_lua, which `require` then finds. Only game_call and game_close apply to it. */
Game *game_open_tool(const ScriptModule *modules, GameError *error);

/* Calls require(module)[function](argument), taking the reference to `argument`.
 * Gives a new reference to the result, or NULL if the call raised an error. */
json_t *game_call(Game *game, const char *module, const char *function, json_t *argument, GameError *error);

#endif
