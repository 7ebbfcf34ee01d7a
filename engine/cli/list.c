#include "cli/command.h"
#include "game/catalog.h"
#include "game/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char HELP[] = "Usage: cresset list [packs|runs|scores] [--format text|json]\n\n"
                           "Lists the installed packs, your saved runs, or your best scores.\n"
                           "A broken pack or save is listed with the reason.\n";

static const struct option OPTIONS[] = {{"format", required_argument, NULL, 'f'}, {0}};

typedef struct Date {
    char text[sizeof "2000-01-01 00:00"];
} Date;

static Date date_of(int64_t seconds) {
    Date date = {""};
    struct tm local;
    if (localtime_r(&(time_t){seconds}, &local)) {
        (void)strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    }
    return date;
}

static void print_path(const char *path) {
    char *text = files_format("%s", path);
    game_clean_text(text);
    printf("    %s\n", text);
    free(text);
}

static void print_packs(const Catalog *catalog) {
    int width = 0;
    for (size_t i = 0; i < catalog->pack_count; i++) {
        int length = (int)strlen(catalog->packs[i].id);
        width = length > width ? length : width;
    }
    for (size_t i = 0; i < catalog->pack_count; i++) {
        const CatalogPack *pack = &catalog->packs[i];
        if (pack->problem) {
            printf("%-*s  broken    %s\n", width, pack->id, pack->problem);
        } else {
            printf("%-*s  %-8s  %-7s  %s\n", width, pack->id, pack->campaign ? "campaign" : "add-on",
                   pack->version, pack->title);
        }
    }
}

static void print_runs(const Catalog *catalog) {
    for (size_t i = 0; i < catalog->run_count; i++) {
        const CatalogRun *run = &catalog->runs[i];
        if (run->problem) {
            printf("%s  %s\n    %s\n", date_of(run->saved_at).text, run->title, run->problem);
            continue;
        }
        const char *progress = run->over ? "over" : "unfinished";
        printf("%s  %s, turn %lld, %s\n", date_of(run->saved_at).text, run->title, (long long)run->turn,
               run->outcome ? run->outcome : progress);
        print_path(run->path);
    }
}

static void print_scores(const Catalog *catalog) {
    for (size_t i = 0; i < catalog->score_count; i++) {
        const CatalogScore *score = &catalog->scores[i];
        if (i == 0 || strcmp(score->campaign, score[-1].campaign) != 0) {
            printf("%s%s\n", i ? "\n" : "", score->title);
        }
        printf("%8lld  %s  %-4s  turn %lld, seed %s%s%s\n", (long long)score->score,
               date_of(score->ended_at).text, score->outcome, (long long)score->turns, score->seed,
               *score->cause ? ", " : "", score->cause);
    }
}

/* These three give what docs/protocol.md promises, so that how runs and scores are stored can change. */

static json_t *describe_packs(const Catalog *catalog) {
    return json_incref(json_object_get(catalog->json, "packs"));
}

static json_t *describe_runs(const Catalog *catalog) {
    json_t *rows = json_array();
    for (size_t i = 0; i < catalog->run_count; i++) {
        const CatalogRun *run = &catalog->runs[i];
        json_t *row = json_pack("{ss ss so sI ss*}", "campaign", run->campaign, "title", run->title, "path",
                                json_string_nocheck(run->path), "saved_at", (json_int_t)run->saved_at,
                                "problem", run->problem);
        if (!run->problem) {
            json_object_update_new(row, json_pack("{ss sI ss? sb sO?}", "seed", run->seed, "turn",
                                                  (json_int_t)run->turn, "outcome", run->outcome, "over",
                                                  run->over, "facts", run->facts));
        }
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *describe_scores(const Catalog *catalog) {
    json_t *rows = json_array();
    for (size_t i = 0; i < catalog->score_count; i++) {
        const CatalogScore *score = &catalog->scores[i];
        json_array_append_new(
            rows, json_pack("{ss ss ss ss ss ss sI sI sI}", "campaign", score->campaign, "title",
                            score->title, "seed", score->seed, "outcome", score->outcome, "cause",
                            score->cause, "summary", score->summary, "score", (json_int_t)score->score,
                            "turn", (json_int_t)score->turns, "ended_at", (json_int_t)score->ended_at));
    }
    return rows;
}

typedef struct Listing {
    const char *name;
    void (*print)(const Catalog *catalog);
    json_t *(*describe)(const Catalog *catalog);
} Listing;

static const Listing LISTINGS[] = {
    {"packs", print_packs, describe_packs},
    {"runs", print_runs, describe_runs},
    {"scores", print_scores, describe_scores},
};

static int take(void *context, int option, const char *value) {
    (void)option;
    bool *as_json = context;
    *as_json = strcmp(value, "json") == 0;
    return *as_json || strcmp(value, "text") == 0
               ? STATUS_GO_ON
               : command_misused("list", "--format must be text or json, not \"%s\"", value);
}

static int print(const Listing *listing, bool as_json) {
    Catalog catalog;
    catalog_read(&catalog);
    const json_t *rows = json_object_get(catalog.json, listing->name);
    int status = rows ? STATUS_FINE : STATUS_FAULT;
    if (!rows) {
        (void)fprintf(stderr, "cresset: %s\n", catalog.problem);
    } else if (as_json) {
        json_t *described = listing->describe(&catalog);
        json_dumpf(described, stdout, JSON_INDENT(2) | JSON_SORT_KEYS);
        json_decref(described);
        printf("\n");
    } else if (json_array_size(rows) == 0) {
        printf("There are no %s yet.\n", listing->name);
    } else {
        listing->print(&catalog);
    }
    catalog_free(&catalog);
    return status;
}

int command_list(int argc, char **argv) {
    static const CommandSyntax SYNTAX = {
        .help = HELP, .options = OPTIONS, .take = take, .optional_operands = 1};
    bool as_json = false;
    int status = command_parse(&SYNTAX, &as_json, argc, argv);
    if (status != STATUS_GO_ON) {
        return status;
    }
    const char *name = argv[optind] ? argv[optind] : "packs";
    for (size_t i = 0; i < sizeof LISTINGS / sizeof *LISTINGS; i++) {
        if (strcmp(name, LISTINGS[i].name) == 0) {
            return print(&LISTINGS[i], as_json);
        }
    }
    return command_misused("list", "there are packs, runs and scores to list, not \"%s\"", name);
}
