#include "game/replay.h"

#include "game/fields.h"
#include "game/seed.h"
#include "pack/paths.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const KEYWORDS[] = {
    [REPLAY_PACK] = "pack",
    [REPLAY_BEGIN] = "begin",
    [REPLAY_RESUME] = "resume",
    [REPLAY_ACT] = "act",
};

typedef struct Line {
    const char *start;
    size_t length;
} Line;

static bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r';
}

/* Skips blank lines and comments, and the indent that quoting in a bug report may add. */
static bool next_line(Replay *replay, Line *line) {
    while (replay->next < replay->end) {
        const char *start = replay->next;
        const char *newline = memchr(start, '\n', (size_t)(replay->end - start));
        const char *stop = newline ? newline : replay->end;
        replay->next = newline ? newline + 1 : replay->end;
        replay->line++;
        while (start < stop && is_blank(*start)) {
            start++;
        }
        if (start < stop && *start != '#') {
            *line = (Line){start, (size_t)(stop - start)};
            return true;
        }
    }
    return false;
}

/* The JSON after `keyword`; NULL with no text in `fault` if the line starts otherwise. */
static json_t *value_after(Line line, const char *keyword, json_error_t *fault) {
    size_t length = strlen(keyword);
    if (line.length <= length || memcmp(line.start, keyword, length) != 0 || !is_blank(line.start[length])) {
        return NULL;
    }
    return json_loadb(line.start + length, line.length - length, JSON_DECODE_ANY | JSON_ALLOW_NUL, fault);
}

static json_t *decode(Line line, ReplayKind *kind, json_error_t *fault) {
    for (ReplayKind each = REPLAY_PACK; each <= REPLAY_ACT; each++) {
        json_t *entry = value_after(line, KEYWORDS[each], fault);
        if (entry) {
            *kind = each;
            return entry;
        }
    }
    return NULL;
}

static bool malformed(const Replay *replay, const char *cause, GameError *error) {
    return game_fail(error, "replay", "%s:%d: %s", replay->name, replay->line, cause);
}

static bool check_first_line(Replay *replay, GameError *error) {
    Line line;
    json_t *number = next_line(replay, &line) ? value_after(line, REPLAY_MAGIC, NULL) : NULL;
    json_int_t format = json_integer_value(number);
    json_decref(number);
    if (format < 1) {
        return game_fail(error, "replay", "%s: not a Cresset replay, which begins \"%s %d\"", replay->name,
                         REPLAY_MAGIC, REPLAY_FORMAT);
    }
    return format <= REPLAY_FORMAT ||
           game_fail(error, "replay",
                     "%s: the replay is from a newer version of Cresset (format %lld; this one reads %d)",
                     replay->name, (long long)format, REPLAY_FORMAT);
}

/* What is wrong with an entry in this place, or NULL. */
static const char *entry_fault(const Replay *replay, ReplayKind kind, const json_t *entry) {
    uint64_t seed = 0;
    switch (kind) {
    case REPLAY_PACK:
        if (replay->entry_count > 0) {
            return "packs must be listed before the run begins";
        }
        return field_string(entry, "id") && field_string(entry, "digest")
                   ? NULL
                   : "a pack needs an \"id\" and a \"digest\", both strings";
    case REPLAY_BEGIN:
        return game_parse_seed(field_text(entry, "seed"), &seed)
                   ? NULL
                   : "\"seed\" must be a whole number, in a string";
    case REPLAY_RESUME:
        return field_string(entry, "state") ? NULL : "\"state\" must be a string";
    case REPLAY_ACT:
        if (replay->entry_count == 0) {
            return "an action comes before the run begins";
        }
        return field_string(entry, "do") ? NULL : "\"do\" must be the id of an action";
    }
    return NULL;
}

static bool check_entry(Replay *replay, Line line, ReplayKind *kind, GameError *error) {
    json_error_t fault = {.text = "expected pack, begin, resume or act"};
    json_t *entry = decode(line, kind, &fault);
    const char *cause = entry ? entry_fault(replay, *kind, entry) : fault.text;
    if (!cause && *kind == REPLAY_PACK) {
        json_array_append(replay->packs, entry);
    } else if (!cause) {
        replay->entry_count++;
    }
    json_decref(entry);
    return !cause || malformed(replay, cause, error);
}

bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, GameError *error) {
    *replay = (Replay){.name = name, .next = text, .end = text + size, .packs = json_array()};
    if (!check_first_line(replay, error)) {
        return false;
    }
    Replay after_packs = *replay;
    for (Line line; next_line(replay, &line);) {
        ReplayKind kind = REPLAY_PACK;
        if (!check_entry(replay, line, &kind, error)) {
            return false;
        }
        if (kind == REPLAY_PACK) {
            after_packs = *replay;
        }
    }
    if (json_array_size(replay->packs) == 0 || replay->entry_count == 0) {
        return malformed(replay, "the replay ends before it has named its packs and begun a run", error);
    }
    replay->next = after_packs.next;
    replay->line = after_packs.line;
    return true;
}

void replay_free(Replay *replay) {
    json_decref(replay->packs);
    *replay = (Replay){0};
}

json_t *replay_next(Replay *replay, ReplayKind *kind) {
    Line line;
    return next_line(replay, &line) ? decode(line, kind, NULL) : NULL;
}

static void write_entry(FILE *file, ReplayKind kind, const json_t *entry) {
    (void)fprintf(file, "%s ", KEYWORDS[kind]);
    json_dumpf(entry, file, JSON_COMPACT);
    (void)fputc('\n', file);
}

char *replay_format(const json_t *packs, ReplayKind kind, const json_t *entry) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = pack_allocated(open_memstream(&text, &size));
    if (packs) {
        (void)fprintf(file, "%s %d\n", REPLAY_MAGIC, REPLAY_FORMAT);
    }
    for (size_t i = 0; i < json_array_size(packs); i++) {
        write_entry(file, REPLAY_PACK, json_array_get(packs, i));
    }
    write_entry(file, kind, entry);
    return pack_allocated(fclose(file) == 0 ? text : NULL);
}
