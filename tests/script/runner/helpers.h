#ifndef CRESSET_TESTS_RUNNER_HELPERS_H
#define CRESSET_TESTS_RUNNER_HELPERS_H

#include <lua.h>

/* Sets these globals:
 *   print(...)                 to standard output
 *   dofile(path), read_file(path)
 *   write_file(path, bytes)    makes the folders too; nil bytes removes the file
 *   temp_dir()                 a new folder, removed when the VM closes
 *   setenv(name, value)
 *   clock()                    CPU seconds
 *   set_cpu_limit(ms)          so that a test of endless loops need not wait
 *   SOURCE_DIR                 the checkout
 * The user's XDG folders are moved to a temporary one. */
void helpers_open(lua_State *L);

#endif
