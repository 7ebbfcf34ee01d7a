#include "game/recorder.h"

#include "game/files.h"
#include "game/replay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool holds_replay(const char *path) {
    char start[sizeof REPLAY_MAGIC + 3] = {0}; /* With room for a byte-order mark. */
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return false;
    }
    size_t size = fread(start, 1, sizeof start - 1, file);
    (void)fclose(file);
    return size > 0 && strstr(start, REPLAY_MAGIC);
}

static bool cannot_write(const char *path, GameError *error) {
    return game_fail(error, "replay", "%s: the replay cannot be written: %s", path, strerror(errno));
}

bool recorder_open(Recorder *recorder, const char *path, GameError *error) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (exists && S_ISREG(status.st_mode) && status.st_size > 0 && !holds_replay(path)) {
        return game_fail(error, "replay", "%s: this file is not a replay, so it was not overwritten", path);
    }
    FILE *file = files_make_parent(path) ? fopen(path, "ae") : NULL;
    if (!file) {
        return cannot_write(path, error);
    }
    *recorder = (Recorder){.file = file, .path = files_format("%s", path), .is_new_and_empty = !exists};
    return true;
}

void recorder_close(Recorder *recorder) {
    if (recorder->file) {
        (void)fclose(recorder->file);
    }
    if (recorder->is_new_and_empty) {
        (void)unlink(recorder->path);
    }
    free(recorder->path);
    *recorder = (Recorder){0};
}

/* A pipe cannot be cut, and need not be. */
static bool cut(const Recorder *recorder, off_t size) {
    return ftruncate(fileno(recorder->file), size) == 0 || errno == EINVAL;
}

static bool flush(Recorder *recorder, off_t whole_size, GameError *error) {
    if (fflush(recorder->file) == 0 && !ferror(recorder->file)) {
        recorder->is_new_and_empty = false;
        return true;
    }
    cannot_write(recorder->path, error);
    /* Half a line would make the lines before it unreadable too. */
    cut(recorder, whole_size);
    recorder_close(recorder);
    return false;
}

bool recorder_write(Recorder *recorder, const char *lines, bool restart, GameError *error) {
    if (!recorder->file) {
        return true;
    }
    if (restart && !cut(recorder, 0)) {
        return cannot_write(recorder->path, error);
    }
    off_t whole_size = lseek(fileno(recorder->file), 0, SEEK_END);
    (void)fputs(lines, recorder->file);
    return flush(recorder, whole_size, error);
}

bool recorder_copy(Recorder *recorder, Save *save, GameError *error) {
    return !recorder->file || (recorder_write(recorder, "", true, error) &&
                               save_write_log(save, recorder->file, error) && flush(recorder, 0, error));
}
