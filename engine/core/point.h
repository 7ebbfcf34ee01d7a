/* Cells and rectangles of cells. Cells count from 0, and y grows downwards. */
#ifndef CRESSET_CORE_POINT_H
#define CRESSET_CORE_POINT_H

#include <stdbool.h>

/* For the few inner loops that are compiled once for each constant that they are given. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

typedef struct {
    int x, y;
} Point;

/* Empty when a side is 0 or less. */
typedef struct {
    int x, y, width, height;
} Area;

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool area_is_empty(Area area) {
    return area.width <= 0 || area.height <= 0;
}

static inline bool area_contains(Area area, Point cell) {
    return cell.x >= area.x && cell.y >= area.y && cell.x < area.x + area.width &&
           cell.y < area.y + area.height;
}

/* The square of cells within `reach` king's moves of `centre`. */
static inline Area area_around(Point centre, int reach) {
    return (Area){centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1};
}

/* The cells in both; all zero if there are none. */
static inline Area area_overlap(Area a, Area b) {
    int x = int_max(a.x, b.x), y = int_max(a.y, b.y);
    Area both = {x, y, int_min(a.x + a.width, b.x + b.width) - x,
                 int_min(a.y + a.height, b.y + b.height) - y};
    return area_is_empty(both) ? (Area){0, 0, 0, 0} : both;
}

/* The smallest area that holds both. */
static inline Area area_join(Area a, Area b) {
    if (area_is_empty(a) || area_is_empty(b)) {
        return area_is_empty(a) ? b : a;
    }
    int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (Area){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}

#endif
