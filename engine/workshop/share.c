#include "workshop/share.h"

#include "game/files.h"
#include "pack/paths.h"
#include "pack/write_zip.h"
#include "workshop/ask.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static json_t *inspect(const char *pack, GameError *error) {
    return workshop_ask("inspect", json_pack("{ss}", "pack", pack), error);
}

static bool write_zip(const json_t *pack, const char *path, WorkshopReport *report, GameError *error) {
    PackError fault;
    PackSource *source = pack_open(workshop_text(pack, "path"), &fault);
    bool written = source && pack_write_zip(source, workshop_text(pack, "id"), path, &fault);
    pack_close(source);
    snprintf(report->path, sizeof report->path, "%s", path);
    return written || game_fail(error, "pack", "%s", fault.message);
}

bool workshop_zip(const char *pack, const char *output, WorkshopReport *report, GameError *error) {
    json_t *found = inspect(pack, error);
    if (!found)
        return false;
    char *usual = files_format("%s-%s.zip", workshop_text(found, "id"), workshop_text(found, "version"));
    bool written = write_zip(found, output ? output : usual, report, error);
    snprintf(report->text, sizeof report->text, "Wrote %s", report->path);
    game_clean_text(report->text);
    free(usual);
    json_decref(found);
    return written;
}

static bool make_room(const json_t *pack, const char *target, GameError *error) {
    const char *holder = workshop_text(pack, "holder");
    if (holder && strcmp(holder, target) != 0)
        return game_fail(error, "pack", "the id \"%s\" is taken by %s, so this pack was not installed",
                         workshop_text(pack, "id"), holder);
    if (!holder && access(target, F_OK) == 0)
        return game_fail(error, "pack", "%s holds something else; move it away, and install again", target);
    return files_make_parent(target) ||
           game_fail(error, "pack", "%s: cannot be written: %s", target, strerror(errno));
}

static void report_install(const json_t *pack, WorkshopReport *report) {
    const char *old = workshop_text(pack, "holder_version"), *lacking = workshop_text(pack, "lacking");
    char *replaced = old ? files_format(" It replaces version %s.", old) : NULL;
    char *needs =
        lacking ? files_format(" It cannot be played until these are installed: %s.", lacking) : NULL;
    snprintf(report->text, sizeof report->text, "Installed the %s %s %s as %s.%s%s",
             json_is_true(json_object_get(pack, "campaign")) ? "campaign" : "add-on",
             workshop_text(pack, "id"), workshop_text(pack, "version"), report->path,
             replaced ? replaced : "", needs ? needs : "");
    game_clean_text(report->text);
    free(replaced);
    free(needs);
}

bool workshop_install(const char *pack, WorkshopReport *report, GameError *error) {
    json_t *found = inspect(pack, error);
    if (!found)
        return false;
    char *name = files_format("packs/%s.zip", workshop_text(found, "id"));
    char *target = files_user_path(name, error);
    bool installed = target && make_room(found, target, error) && write_zip(found, target, report, error);
    if (installed)
        report_install(found, report);
    free(target);
    free(name);
    json_decref(found);
    return installed;
}
