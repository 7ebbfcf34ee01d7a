/* The file that --record or an export writes. */
#ifndef CRESSET_GAME_RECORDER_H
#define CRESSET_GAME_RECORDER_H

#include "game/save.h"

/* Zeroed, it is closed, and writing to it does nothing. */
typedef struct Recorder {
    FILE *file;
    char *path;
    bool is_new_and_empty;
} Recorder;

/* Refuses to replace anything but a replay, and leaves even that as it is until the first write. */
bool recorder_open(Recorder *recorder, const char *path, GameError *error);
void recorder_close(Recorder *recorder);

/* Appends `lines`, or replaces all with them. They are flushed at once. A failure closes the recorder. */
bool recorder_write(Recorder *recorder, const char *lines, bool restart, GameError *error);

/* Replaces all with the log of `save`. */
bool recorder_copy(Recorder *recorder, Save *save, GameError *error);

#endif
