/* The inside of a Script, for the files of this folder. */
#ifndef CRESSET_SCRIPT_VM_H
#define CRESSET_SCRIPT_VM_H

#include <locale.h>
#include <lua.h>

#include "script/bytes.h"
#include "script/guard.h"
#include "script/script.h"

struct Script {
    lua_State *L;
    Guard guard;
    locale_t locale; /* "C", in force while Lua runs */
    ScriptServices services;
    ScriptServices in_memory;
    const ScriptModule *extra_modules;
    char *error;
    /* The encoder's work space. It is kept here because a Lua error jumps over the encoder's frames. */
    Writer encoded, entries, visits, seen;
};

static inline Script *script_of(lua_State *L) {
    return *(Script **)lua_getextraspace(L);
}

#endif
