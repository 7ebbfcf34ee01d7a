#include "ui/reader/places.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name, *heading;
    int dx, dy;
} WAYS[] = {
    {"north", "North", 0, -1}, {"east", "East", 1, 0}, {"south", "South", 0, 1}, {"west", "West", -1, 0}};

enum { WAY_COUNT = 4, FARTHEST = 10000 };

static const char *bearing(Arena **arena, int dx, int dy) {
    const char *across = arena_format(arena, "%d %s", abs(dx), dx > 0 ? "east" : "west");
    const char *down = arena_format(arena, "%d %s", abs(dy), dy > 0 ? "south" : "north");
    if (dx && dy) {
        return arena_format(arena, "%s, %s", abs(dx) >= abs(dy) ? across : down,
                            abs(dx) >= abs(dy) ? down : across);
    }
    if (dx || dy) {
        return dx ? across : down;
    }
    return "here";
}

static void add_place(Places *places, const ViewMap *map, Arena **arena, Place place) {
    const MapThing *thing = place.thing;
    const char *words = place.name;
    if (thing && thing->max_hp > 0) {
        words = arena_format(arena, "%s, health %d of %d", words, thing->hp, thing->max_hp);
    }
    if (thing && thing->detail) {
        words = arena_format(arena, "%s, %s", words, thing->detail);
    }
    int dx = place.x - map->viewer_x;
    int dy = place.y - map->viewer_y;
    place.distance = abs(dx) + abs(dy);
    place.visible = map_visible(map, place.x, place.y);
    place.words = arena_format(arena, "%s%s: %s%s", place.kind == THING_FOE ? "Foe, " : "", words,
                               bearing(arena, dx, dy), place.visible ? "" : ", out of sight");
    places->items = arena_grow(arena, places->items, places->count, sizeof *places->items);
    places->items[places->count++] = place;
}

static int compare_places(const void *left, const void *right) {
    const Place *a = left;
    const Place *b = right;
    if (a->distance != b->distance) {
        return a->distance - b->distance;
    }
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : strcmp(a->words, b->words);
}

static bool stands_for_tile(const ViewMap *map, int x, int y, ThingKind kind) {
    for (int i = 0; i < map->thing_count; i++) {
        const MapThing *thing = &map->things[i];
        if (thing->x == x && thing->y == y && thing->kind == kind && thing->label) {
            return true;
        }
    }
    return false;
}

Places places_on(const ViewMap *map, Arena **arena) {
    Places places = {0};
    for (int i = 0; i < map->thing_count; i++) {
        const MapThing *thing = &map->things[i];
        if (thing->label && thing->kind != THING_HERO) {
            Place place = {
                .x = thing->x, .y = thing->y, .kind = thing->kind, .name = thing->label, .thing = thing};
            add_place(&places, map, arena, place);
        }
    }
    for (int y = map->top; y < map->top + map->height; y++) {
        for (int x = map->left; x < map->left + map->width; x++) {
            const MapTile *tile = map_tile(map, x, y);
            if (tile && tile->kind != THING_NONE && tile->name && !stands_for_tile(map, x, y, tile->kind)) {
                add_place(&places, map, arena,
                          (Place){.x = x, .y = y, .kind = tile->kind, .name = tile->name});
            }
        }
    }
    if (places.count > 1) {
        qsort(places.items, (size_t)places.count, sizeof *places.items, compare_places);
    }
    return places;
}

/* What a walk would stop for at this cell, or NULL. */
static const char *obstacle(const ViewMap *map, int x, int y) {
    const MapThing *thing = map_thing(map, x, y);
    const MapTile *tile = map_tile(map, x, y);
    if (thing && thing->label) {
        return thing->label;
    }
    if (!tile) {
        return map_cell(map, x, y) ? "unexplored" : "the edge";
    }
    if (tile->solid || tile->kind != THING_NONE) {
        return tile->name ? tile->name : "blocked";
    }
    return NULL;
}

const char *places_ways(const ViewMap *map, Arena **arena) {
    const char *words = NULL;
    for (int way = 0; way < WAY_COUNT; way++) {
        int steps = -1;
        const char *end = NULL;
        while (!end) {
            steps++;
            end = obstacle(map, map->viewer_x + (steps + 1) * WAYS[way].dx,
                           map->viewer_y + (steps + 1) * WAYS[way].dy);
        }
        if (steps > 0) {
            end = arena_format(arena, "%d %s, then %s", steps, steps == 1 ? "step" : "steps", end);
        }
        words =
            arena_format(arena, "%s%s%s: %s.", words ? words : "", words ? " " : "", WAYS[way].heading, end);
    }
    return words;
}

bool places_parse_steps(const ViewMap *map, const char *text, int *x, int *y) {
    *x = map->viewer_x;
    *y = map->viewer_y;
    if (strcasecmp(text, "here") == 0) {
        return true;
    }
    do {
        char *word = NULL;
        long steps = strtol(text, &word, 10);
        steps = word == text ? 1 : steps;
        word += strspn(word, " ");
        size_t length = strcspn(word, " ,0123456789");
        int way = 0;
        while (way < WAY_COUNT && (length == 0 || strncasecmp(word, WAYS[way].name, length) != 0)) {
            way++;
        }
        if (way == WAY_COUNT || steps < 0 || steps > FARTHEST) {
            return false;
        }
        *x += (int)steps * WAYS[way].dx;
        *y += (int)steps * WAYS[way].dy;
        text = word + length + strspn(word + length, " ,");
    } while (*text);
    return true;
}
