/* Turns the table that scripts/view/present.lua makes into a View. */
#ifndef CRESSET_SCRIPT_VIEW_READ_H
#define CRESSET_SCRIPT_VIEW_READ_H

#include "view/view.h"

struct lua_State;

/* Fills the empty `view` from the table at `index`, and leaves the stack as it was.
 * Call it in protected mode, with the view owned outside: Lua may raise a memory error. */
void view_read(struct lua_State *lua, int index, View *view);

#endif
