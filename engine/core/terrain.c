#include "core/terrain.h"

#include <string.h>

void terrain_fill(Grid *grid, Area area, Tile tile) {
    area = area_overlap(area, grid_area(grid));
    for (int y = area.y; y < area.y + area.height; y++) {
        memset(grid_row(grid, y) + area.x, tile, (size_t)area.width);
    }
    grid_refresh(grid, area);
}

void terrain_scatter(Grid *grid, Area area, Tile tile, int percent, Rng *rng) {
    area = area_overlap(area, grid_area(grid));
    for (int y = area.y; y < area.y + area.height; y++) {
        Tile *row = grid_row(grid, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            row[x] = (int)rng_below(rng, 100) < percent ? tile : row[x];
        }
    }
    grid_refresh(grid, area);
}

int terrain_count(const Grid *grid, Area area, Tile tile) {
    area = area_overlap(area, grid_area(grid));
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        const Tile *row = grid_row(grid, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            count += row[x] == tile;
        }
    }
    return count;
}

bool terrain_find(const Grid *grid, Tile tile, int skipped, Point *found) {
    for (int i = 0; i < grid->width * grid->height; i++) {
        skipped -= grid->tiles[i] == tile;
        if (skipped < 0) {
            *found = (Point){i % grid->width, i / grid->width};
            return true;
        }
    }
    return false;
}

int terrain_replace(Grid *grid, Tile old, Tile new) {
    int count = terrain_count(grid, grid_area(grid), old);
    for (int i = 0; i < grid->width * grid->height; i++) {
        grid->tiles[i] = grid->tiles[i] == old ? new : grid->tiles[i];
    }
    grid_refresh(grid, grid_area(grid));
    return count;
}

int terrain_stamp(Grid *grid, const Grid *source, Point corner, int skip) {
    Area area = area_overlap((Area){corner.x, corner.y, source->width, source->height}, grid_area(grid));
    int changed = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        Tile *row = grid_row(grid, y);
        const Tile *source_row = grid_row(source, y - corner.y);
        for (int x = area.x; x < area.x + area.width; x++) {
            Tile tile = source_row[x - corner.x] == skip ? row[x] : source_row[x - corner.x];
            changed += tile != row[x];
            row[x] = tile;
        }
    }
    grid_refresh(grid, area);
    return changed;
}

void terrain_mask(Grid *mask, const Grid *source, Tile open, Tile solid) {
    for (int i = 0; i < source->width * source->height; i++) {
        mask->tiles[i] = source->kinds[source->tiles[i]].cost == 0 ? solid : open;
    }
    grid_refresh(mask, grid_area(mask));
}

void terrain_turn(Grid *turned, const Grid *source, int way) {
    for (int y = 0; y < source->height; y++) {
        for (int x = 0; x < source->width; x++) {
            Point cell = {way >= 4 ? source->width - 1 - x : x, y};
            for (int turn = 0; turn < way % 4; turn++) {
                int height = turn % 2 == 0 ? source->height : source->width;
                cell = (Point){height - 1 - cell.y, cell.x};
            }
            grid_row(turned, cell.y)[cell.x] = grid_row(source, y)[x];
        }
    }
    memcpy(turned->kinds, source->kinds, sizeof source->kinds);
    grid_refresh(turned, grid_area(turned));
}

/* Sets life[x + 1] for each live cell of row `y`, and for the outside at both ends. */
static void read_life(const Grid *grid, int y, Tile alive, uint8_t *life) {
    memset(life, 1, (size_t)grid->width + 2);
    if (y < 0 || y >= grid->height) {
        return;
    }
    const Tile *row = grid_row(grid, y);
    for (int x = 0; x < grid->width; x++) {
        life[x + 1] = row[x] == alive;
    }
}

void terrain_cellular(Grid *grid, CellularRule rule) {
    /* Three rows as they were before the step are all that is needed to work in place. */
    uint8_t life[3][GRID_MAX_SIDE + 2];
    read_life(grid, -1, rule.alive, life[0]);
    read_life(grid, 0, rule.alive, life[1]);
    for (int y = 0; y < grid->height; y++) {
        read_life(grid, y + 1, rule.alive, life[(y + 2) % 3]);
        const uint8_t *above = life[y % 3], *here = life[(y + 1) % 3], *below = life[(y + 2) % 3];
        Tile *row = grid_row(grid, y);
        for (int x = 0; x < grid->width; x++) {
            int neighbours = above[x] + above[x + 1] + above[x + 2] + here[x] + here[x + 2] + below[x] +
                             below[x + 1] + below[x + 2];
            Tile next = neighbours >= (here[x + 1] ? rule.survive : rule.birth) ? rule.alive : rule.dead;
            row[x] = row[x] == rule.alive || row[x] == rule.dead ? next : row[x];
        }
    }
    grid_refresh(grid, grid_area(grid));
}
