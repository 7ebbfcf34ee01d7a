#include "game/staging.h"

#include "game/fields.h"
#include "game/files.h"
#include "game/save.h"
#include "pack/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Well over the time that an action may take. */
enum { LOCK_WAIT_SECONDS = 5, LOCK_RETRY_MICROSECONDS = 1000 };

static const char STAGED[] = ".staged";

char *staging_folder(const char *pack, GameError *error) {
    char *escaped = files_escape(pack);
    char *relative = files_format("documents/%s", escaped);
    char *folder = files_user_path(relative, error);
    free(relative);
    free(escaped);
    return folder;
}

char *staging_target(const char *pack, const char *name, GameError *error) {
    char *escaped = files_escape(name);
    bool fits = strlen(escaped) <= DOCUMENT_NAME_LIMIT ||
                game_fail(error, "document", "the name is too long for a file: the limit is %d bytes",
                          DOCUMENT_NAME_LIMIT);
    char *folder = fits ? staging_folder(pack, error) : NULL;
    char *path = folder ? files_format("%s/%s%s", folder, escaped, DOCUMENT_EXTENSION) : NULL;
    free(folder);
    free(escaped);
    return path;
}

static char *staged_path(const json_t *write, GameError *error) {
    char *folder = staging_folder(field_text(write, "pack"), error);
    uint64_t token = (uint64_t)field_integer(write, "token");
    char *path = folder ? files_format("%s/.%016" PRIx64 "%s", folder, token, STAGED) : NULL;
    free(folder);
    return path;
}

typedef enum Ending { APPLY, DISCARD, APPLY_UNLESS_OVERTAKEN } Ending;

/* Whether it is in place already, or the file has since been edited by hand. */
static bool is_overtaken(const char *staged, const char *path) {
    struct stat ours;
    struct stat theirs;
    if (stat(staged, &ours) != 0) {
        return true;
    }
    return stat(path, &theirs) == 0 &&
           (theirs.st_mtim.tv_sec != ours.st_mtim.tv_sec ? theirs.st_mtim.tv_sec > ours.st_mtim.tv_sec
                                                         : theirs.st_mtim.tv_nsec > ours.st_mtim.tv_nsec);
}

static bool end_write(const json_t *write, Ending ending, GameError *error) {
    char *staged = staged_path(write, error);
    char *path = staging_target(field_text(write, "pack"), field_text(write, "name"), error);
    bool ok = staged && path;
    if (ok && (ending == APPLY || (ending == APPLY_UNLESS_OVERTAKEN && !is_overtaken(staged, path)))) {
        ok = field_flag(write, "delete") ? unlink(path) == 0 || errno == ENOENT : rename(staged, path) == 0;
        if (!ok) {
            game_fail(error, "document", "%s: cannot be written: %s; it is kept as %s", path, strerror(errno),
                      staged);
        }
    }
    if (ok) {
        (void)unlink(staged);
    }
    free(path);
    free(staged);
    return ok;
}

static bool end_writes(const json_t *writes, Ending ending, GameError *error) {
    bool ok = true;
    for (size_t i = 0; i < json_array_size(writes); i++) {
        ok = end_write(json_array_get(writes, i), ending, error) && ok;
    }
    return ok;
}

static void remove_all_staged(const char *root) {
    PackPaths packs = files_list(root, false);
    for (size_t i = 0; i < packs.count; i++) {
        char *folder = pack_join(root, packs.items[i]);
        PackPaths files = files_list(folder, true);
        for (size_t k = 0; k < files.count; k++) {
            char *path = pack_join(folder, files.items[k]);
            if (pack_has_ending(path, STAGED)) {
                (void)unlink(path);
            }
            free(path);
        }
        pack_paths_free(&files);
        free(folder);
    }
    pack_paths_free(&packs);
}

static bool name_save(const Staging *staging) {
    char *real = staging->save_path ? realpath(staging->save_path, NULL) : NULL;
    const char *path = real ? real : "";
    bool named = pwrite(staging->lock, path, strlen(path) + 1, 0) > 0;
    free(real);
    return named;
}

/* If the lock's last holder was killed, finishes what its save records and removes the rest. Gives false if
 * that save is being resumed, since its game is about to do this. */
static bool settle(const Staging *staging, const char *root) {
    char path[PATH_MAX + 1] = "";
    if (pread(staging->lock, path, PATH_MAX, 0) <= 0) {
        return true;
    }
    GameError error = {.code = ""};
    bool is_ours = staging->save_path && files_are_same(path, staging->save_path);
    Save *save = is_ours ? NULL : save_open(path, SAVE_TO_LIST, &error);
    if (!save && strcmp(error.code, "save-in-use") == 0) {
        return false;
    }
    if (!save || end_writes(json_object_get(save_header(save), "staged"), APPLY_UNLESS_OVERTAKEN, &error)) {
        remove_all_staged(root);
    }
    save_close(save);
    (void)!ftruncate(staging->lock, 0);
    return true;
}

static bool wait_for_lock(const Staging *staging, const char *root, const json_t *own_writes) {
    struct timespec start;
    clock_gettime(CLOCK_MONOTONIC, &start);
    for (struct timespec now = start; now.tv_sec - start.tv_sec <= LOCK_WAIT_SECONDS;
         clock_gettime(CLOCK_MONOTONIC, &now)) {
        /* Any other failure means that the file system has no locks. */
        if (flock(staging->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) {
            GameError ignored;
            end_writes(own_writes, APPLY_UNLESS_OVERTAKEN, &ignored);
            if (settle(staging, root)) {
                return true;
            }
            (void)flock(staging->lock, LOCK_UN);
        }
        (void)usleep(LOCK_RETRY_MICROSECONDS);
    }
    return false;
}

/* Where the lock cannot be made, on a read-only disk say, documents can still be read. */
static bool take_lock(Staging *staging, const json_t *own_writes, GameError *error) {
    char *root = files_user_path("documents", error);
    if (!root) {
        return false;
    }
    char *path = pack_join(root, ".lock");
    if (!staging->is_shut_out) {
        staging->lock = pack_make_folders(root) ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666) : -1;
        staging->is_locked = staging->lock >= 0;
    }
    if (staging->is_locked && !wait_for_lock(staging, root, own_writes)) {
        (void)close(staging->lock);
        staging->is_locked = false;
        staging->is_shut_out = true;
    }
    if (staging->is_shut_out) {
        game_fail(error, "document", "%s: another game has been using these for over %d seconds; try again",
                  root, LOCK_WAIT_SECONDS);
    }
    free(path);
    free(root);
    return !staging->is_shut_out;
}

bool staging_lock(Staging *staging, GameError *error) {
    return staging->is_locked || take_lock(staging, NULL, error);
}

bool staging_add(Staging *staging, const char *pack, const char *name, const char *text, GameError *error) {
    json_t *write = json_pack("{ss ss sI sb}", "pack", pack, "name", name, "token",
                              (json_int_t)files_unique(), "delete", text == NULL);
    char *staged = staged_path(write, error);
    char *path = staging_target(pack, name, error);
    bool is_first = staging->is_locked && !staging->writes;
    staging->writes = staging->writes ? staging->writes : json_array();
    bool ok = staged && path &&
              (((!is_first || name_save(staging)) && files_write_text(staged, text ? text : "")) ||
               game_fail(error, "document", "%s: cannot be written: %s", path, strerror(errno)));
    if (ok) {
        json_array_append(staging->writes, write);
    }
    free(path);
    free(staged);
    json_decref(write);
    return ok;
}

static bool end_action(Staging *staging, Ending ending, GameError *error) {
    bool ok = end_writes(staging->writes, ending, error);
    if (staging->is_locked && staging->writes) {
        (void)!ftruncate(staging->lock, 0);
    }
    if (staging->is_locked) {
        (void)close(staging->lock);
    }
    json_decref(staging->writes);
    *staging = (Staging){.save_path = staging->save_path};
    return ok;
}

bool staging_commit(Staging *staging, GameError *error) {
    return end_action(staging, APPLY, error);
}

void staging_discard(Staging *staging) {
    GameError ignored;
    end_action(staging, DISCARD, &ignored);
}

static bool was_interrupted(void) {
    GameError ignored;
    char *path = files_user_path("documents/.lock", &ignored);
    struct stat status;
    bool names_save = path && stat(path, &status) == 0 && status.st_size > 0;
    free(path);
    return names_save;
}

bool staging_recover(Staging *staging, const json_t *writes, GameError *error) {
    bool recovered = !(writes || was_interrupted()) || take_lock(staging, writes, error);
    staging_discard(staging);
    return recovered;
}
