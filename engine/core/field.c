#include "core/field.h"

#include <string.h>

/* More than any cost, so `cost > settled` asks at once whether a cell is open and still to be settled. */
enum { SETTLED = UINT8_MAX };

/* Settled cells waiting to reach their neighbours, by when they do. No cost reaches round the ring. */
enum { BUCKET_COUNT = 256, NO_SLOT = 0 };
typedef struct {
    int32_t heads[BUCKET_COUNT];
    int waiting;
} Buckets;

size_t field_bytes(int width, int height) {
    return sizeof(Field) + grid_slot_count(width, height) * (3 * sizeof(int32_t) + 1);
}

static void clear_all(Field *field) {
    size_t slot_count = grid_slot_count(field->width, field->height);
    int32_t *distances = field->distances;
    for (size_t slot = 0; slot < slot_count; slot++) {
        distances[slot] = FIELD_UNREACHED;
    }
    memset(field->settled, 0, slot_count);
}

Field *field_init(void *memory, int width, int height) {
    size_t slot_count = grid_slot_count(width, height);
    Field *field = memory;
    *field = (Field){.width = width, .height = height, .distances = (int32_t *)(field + 1)};
    field->order = field->distances + slot_count;
    field->links = field->order + slot_count;
    field->settled = (uint8_t *)(field->links + slot_count);
    clear_all(field);
    return field;
}

void field_begin(Field *field, const Grid *grid, Moves moves) {
    if (field->reached > field->width * field->height / 8) {
        clear_all(field);
    } else {
        for (int i = 0; i < field->reached; i++) {
            field->distances[field->order[i]] = FIELD_UNREACHED;
            field->settled[field->order[i]] = 0;
        }
    }
    field->grid = grid;
    field->moves = moves;
    field->reached = 0;
}

void field_add_goal(Field *field, Point goal) {
    int slot = grid_slot(field->grid, goal);
    if (field->distances[slot] != 0) {
        field->distances[slot] = 0;
        field->settled[slot] = SETTLED;
        field->order[field->reached++] = slot;
    }
}

void field_add_goal_tile(Field *field, Tile tile) {
    for (int y = 0; y < field->height; y++) {
        const Tile *row = grid_row(field->grid, y);
        for (int x = 0; x < field->width; x++) {
            if (row[x] == tile) {
                field_add_goal(field, (Point){x, y});
            }
        }
    }
}

/* Breadth first, with no branch that depends on the map. Inlined so that the loop over moves unrolls. */
static ALWAYS_INLINE void spread_evenly(Field *field, int limit, Moves moves) {
    const uint8_t *costs = field->grid->costs;
    uint8_t *settled = field->settled;
    int32_t *distances = field->distances, *order = field->order;
    int width = field->width, done = 0, reached = field->reached;
    for (int distance = 0; done < reached; distance++) {
        for (int ring_end = reached; done < ring_end; done++) {
            int slot = order[done];
            distances[slot] = distance;
            if (distance == limit) {
                continue;
            }
#pragma GCC unroll 8
            for (int move = 0; move < (int)moves; move++) {
                int neighbour = slot + move_offset(width, move);
                order[reached] = neighbour;
                reached += costs[neighbour] > settled[neighbour];
                settled[neighbour] = costs[neighbour] != 0 ? SETTLED : 0;
            }
        }
    }
    field->reached = reached;
}

static void settle(Field *field, Buckets *buckets, int slot, int32_t distance) {
    int32_t *head = &buckets->heads[(unsigned)(distance + move_cost_onto(field->grid, slot)) % BUCKET_COUNT];
    field->distances[slot] = distance;
    field->settled[slot] = SETTLED;
    field->links[slot] = *head;
    *head = slot;
    buckets->waiting++;
}

/* Settles at `distance` what is reached then, and lists it in `order` if `newly_reached`. A cost belongs to
 * the cell entered and not to the step, so the first distance that a cell gets is final. */
static void empty_bucket(Field *field, Buckets *buckets, int32_t distance, bool newly_reached) {
    int32_t *head = &buckets->heads[(unsigned)distance % BUCKET_COUNT];
    for (int slot = *head; slot != NO_SLOT; slot = field->links[slot]) {
        buckets->waiting--;
        for (int move = 0; move < (int)field->moves; move++) {
            int neighbour = slot + move_offset(field->width, move);
            if (field->grid->costs[neighbour] <= field->settled[neighbour]) {
                continue;
            }
            if (newly_reached) {
                field->order[field->reached++] = neighbour;
            } else if (field->distances[neighbour] == FIELD_UNREACHED) {
                continue;
            }
            settle(field, buckets, neighbour, distance);
        }
    }
    *head = NO_SLOT;
}

/* Dial's algorithm. */
static void spread_weighted(Field *field, int limit) {
    Buckets buckets = {0};
    for (int i = 0; i < field->reached; i++) {
        settle(field, &buckets, field->order[i], 0);
    }
    for (int32_t distance = 1; buckets.waiting > 0 && distance <= limit; distance++) {
        empty_bucket(field, &buckets, distance, true);
    }
}

void field_spread(Field *field, int limit) {
    if (field->grid->costly_cells > 0) {
        spread_weighted(field, limit);
    } else if (field->moves == MOVES_STRAIGHT) {
        spread_evenly(field, limit, MOVES_STRAIGHT);
    } else {
        spread_evenly(field, limit, MOVES_DIAGONAL);
    }
}

void field_flee(Field *field) {
    for (int i = 0; i < field->reached; i++) {
        int32_t *distance = &field->distances[field->order[i]];
        *distance = -(*distance + *distance / 5);
        field->settled[field->order[i]] = 0;
    }
    /* The farthest cells are now the lowest. Each joins at its own value, unless it was reached before. */
    Buckets buckets = {0};
    int next = field->reached - 1;
    for (int32_t rank = next >= 0 ? field->distances[field->order[next]] : 0; next >= 0; rank++) {
        empty_bucket(field, &buckets, rank, false);
        for (; next >= 0 && field->distances[field->order[next]] <= rank; next--) {
            if (!field->settled[field->order[next]]) {
                settle(field, &buckets, field->order[next], rank);
            }
        }
    }
}

int field_steps(const Field *field, Point cell, Point steps[MOVES_DIAGONAL]) {
    int slot = grid_slot(field->grid, cell), count = 0;
    int32_t totals[MOVES_DIAGONAL];
    for (int move = 0; move < (int)field->moves; move++) {
        int neighbour = slot + move_offset(field->width, move);
        if (field->distances[neighbour] >= field->distances[slot]) {
            continue;
        }
        int32_t total = field->distances[neighbour] + move_cost_onto(field->grid, neighbour);
        int place = count++;
        for (; place > 0 && totals[place - 1] > total; place--) {
            totals[place] = totals[place - 1];
            steps[place] = steps[place - 1];
        }
        totals[place] = total;
        steps[place] = move_from(cell, move);
    }
    return count;
}

bool field_farthest(const Field *field, int tile, Point *found) {
    int best = NO_SLOT;
    for (int i = field->reached - 1; i >= 0; i--) {
        int slot = field->order[i];
        bool better = best == NO_SLOT || field->distances[slot] > field->distances[best] ||
                      (field->distances[slot] == field->distances[best] && slot < best);
        if (better &&
            (tile == FIELD_ANY_TILE || grid_get(field->grid, grid_slot_cell(field->grid, slot)) == tile)) {
            best = slot;
        }
    }
    *found = grid_slot_cell(field->grid, best);
    return best != NO_SLOT;
}
