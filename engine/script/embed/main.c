/* A build tool: compiles Lua files, with their line numbers, into a C table of ScriptModules.
 * Usage: embed OUTPUT.c SYMBOL [MODULE SHOWN_NAME FILE]... */
#include <lauxlib.h>
#include <stdbool.h>
#include <stdio.h>

enum { FIRST_MODULE = 3, WORDS_PER_MODULE = 3 };

typedef struct Input {
    FILE *file;
    char buffer[BUFSIZ];
} Input;

static const char *read_source(lua_State *L, void *context, size_t *size) {
    (void)L;
    Input *input = context;
    *size = fread(input->buffer, 1, sizeof input->buffer, input->file);
    return input->buffer;
}

/* A compiler reads a string literal far faster than a list of numbers. */
static int write_literal(lua_State *L, const void *bytes, size_t size, void *out) {
    (void)L;
    for (size_t i = 0; i < size; i++)
        fprintf(out, "\\%o", ((const unsigned char *)bytes)[i]);
    return 0;
}

static bool embed(lua_State *L, FILE *out, int number, const char *shown_name, const char *path) {
    Input input = {.file = fopen(path, "rb")};
    if (!input.file) {
        perror(path);
        return false;
    }
    int status = lua_load(L, read_source, &input, lua_pushfstring(L, "=%s", shown_name), "t");
    fclose(input.file);
    if (status != LUA_OK) {
        fprintf(stderr, "%s\n", lua_tostring(L, -1));
        return false;
    }
    fprintf(out, "static const unsigned char code%d[] = \"", number);
    lua_dump(L, write_literal, out, false);
    fputs("\";\n", out);
    lua_settop(L, 0);
    return true;
}

int main(int argc, char **argv) {
    if (argc < FIRST_MODULE || (argc - FIRST_MODULE) % WORDS_PER_MODULE != 0) {
        fputs("usage: embed OUTPUT.c SYMBOL [MODULE SHOWN_NAME FILE]...\n", stderr);
        return 2;
    }
    FILE *out = fopen(argv[1], "w");
    if (!out) {
        perror(argv[1]);
        return 1;
    }
    lua_State *L = luaL_newstate();
    bool ok = L != NULL;
    fputs("#include \"script/script.h\"\n", out);
    for (int i = FIRST_MODULE; ok && i < argc; i += WORDS_PER_MODULE)
        ok = embed(L, out, i, argv[i + 1], argv[i + 2]);
    fprintf(out, "const ScriptModule %s[] = {\n", argv[2]);
    for (int i = FIRST_MODULE; i < argc; i += WORDS_PER_MODULE)
        fprintf(out, "    {\"%s\", code%d, sizeof code%d - 1},\n", argv[i], i, i);
    fputs("    {NULL, NULL, 0},\n};\n", out);
    if (L)
        lua_close(L);
    if (fclose(out) == 0 && ok)
        return 0;
    remove(argv[1]);
    return 1;
}
