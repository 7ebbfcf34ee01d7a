#include "game/files.h"

#include "pack/folders.h"
#include "pack/paths.h"
#include "pack/text.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

char *files_format(const char *format, ...) {
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    return pack_allocated(length < 0 ? NULL : text);
}

uint64_t files_unique(void) {
    uint64_t number = 0;
    if (getentropy(&number, sizeof number) != 0) {
        perror("cresset: the system gives no random numbers");
        exit(EXIT_FAILURE);
    }
    return number;
}

char *files_escape(const char *name) {
    if (!*name) {
        return files_format("%%");
    }
    char *escaped = pack_allocated(malloc(3 * strlen(name) + 1));
    char *end = escaped;
    for (const char *at = name; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (byte < ' ' || strchr("%/\\:*?\"<>|\x7f", byte) || (byte == '.' && at == name)) {
            end += sprintf(end, "%%%02X", byte);
        } else {
            *end++ = *at;
        }
    }
    *end = '\0';
    return escaped;
}

char *files_unescape(const char *escaped) {
    char *name = pack_allocated(malloc(strlen(escaped) + 1));
    char *end = name;
    for (const char *at = escaped; *at; at++) {
        if (*at != '%') {
            *end++ = *at;
        } else if (isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            *end++ = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
    }
    *end = '\0';
    return name;
}

char *files_user_path(const char *name, GameError *error) {
    char *path = pack_user_path(PACK_USER_DATA, name);
    if (!path) {
        game_fail(error, "save", "there is no folder for your files: set HOME or XDG_DATA_HOME");
    }
    return path;
}

/* Stops once `size` is past `limit`. The file may be a pipe, so its size is not asked. */
static char *read_stream(FILE *file, size_t limit, size_t *size) {
    char *bytes = NULL;
    size_t room = 0;
    for (*size = 0; *size == room && *size <= limit;) {
        room = room < limit / 2 ? 2 * room + BUFSIZ : limit + 1;
        bytes = pack_allocated(realloc(bytes, room + 1));
        *size += fread(bytes + *size, 1, room - *size, file);
    }
    return bytes;
}

char *files_read_text(const char *path, size_t limit_mib, size_t *size, const char *code, GameError *error) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        game_fail(error, code, "%s: cannot be read: %s", path, strerror(errno));
        return NULL;
    }
    char *text = read_stream(file, limit_mib << 20, size);
    bool ok = !ferror(file) || game_fail(error, code, "%s: cannot be read: %s", path, strerror(errno));
    (void)fclose(file);
    if (ok && *size > limit_mib << 20) {
        ok = game_fail(error, code, "%s: larger than the limit of %zu MiB", path, limit_mib);
    }
    if (ok) {
        *size = pack_text_clean(text, *size);
        text[*size] = '\0';
        PackError fault = {0};
        ok = pack_text_check(text, *size, &fault) ||
             game_fail(error, code, "%s:%d:%d: %s", path, fault.line, fault.column, fault.message);
    }
    if (!ok) {
        free(text);
        return NULL;
    }
    return text;
}

bool files_make_parent(const char *path) {
    char *folder = pack_parent(path);
    bool made = pack_make_folders(folder);
    free(folder);
    return made;
}

bool files_write_text(const char *path, const char *text) {
    FILE *file = files_make_parent(path) ? fopen(path, "we") : NULL;
    if (!file) {
        return false;
    }
    bool ends_line = *text && text[strlen(text) - 1] == '\n';
    bool written = fprintf(file, "%s%s", text, ends_line ? "" : "\n") > 0 && fflush(file) == 0 &&
                   fsync(fileno(file)) == 0;
    int cause = errno;
    (void)fclose(file);
    if (!written) {
        (void)unlink(path);
        errno = cause;
    }
    return written;
}

PackPaths files_list(const char *folder, bool hidden) {
    PackPaths names = {0};
    DIR *directory = opendir(folder);
    if (!directory) {
        return names;
    }
    for (struct dirent *entry = readdir(directory); entry; entry = readdir(directory)) {
        if ((entry->d_name[0] == '.') == hidden) {
            pack_paths_add(&names, files_format("%s", entry->d_name));
        }
    }
    (void)closedir(directory);
    return names;
}

bool files_are_same(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
