#include "core/aim.h"

#include "core/shape.h"

#include <stdlib.h>

/* Halves round towards `aside`. Adding and removing a slope of 1 keeps the dividend from being negative. */
static int drift_at(const Ray *ray, int step) {
    return (2 * step * (ray->rise + ray->run) + ray->run) / (2 * ray->run) - step;
}

Point ray_cell(const Ray *ray, int step) {
    int drift = drift_at(ray, step);
    return (Point){ray->origin.x + step * ray->forward.x + drift * ray->aside.x,
                   ray->origin.y + step * ray->forward.y + drift * ray->aside.y};
}

/* The first step that meets an opaque cell, or the ray's length if none before its end does. */
static int first_obstacle(const Grid *grid, const Ray *ray) {
    int step = 1;
    while (step < ray->length && !grid_is_opaque(grid, ray_cell(ray, step))) {
        step++;
    }
    return step;
}

static bool is_clear(const Grid *grid, const Ray *ray) {
    return first_obstacle(grid, ray) >= ray->length;
}

static Ray centre_ray(Point eye, Point target, bool upright) {
    int dx = target.x - eye.x, dy = target.y - eye.y;
    Point across = {dx < 0 ? -1 : 1, 0}, down = {0, dy < 0 ? -1 : 1};
    if (upright) {
        return (Ray){eye, down, across, abs(dx), int_max(abs(dy), 1), abs(dy)};
    }
    return (Ray){eye, across, down, abs(dy), int_max(abs(dx), 1), abs(dx)};
}

/* An opaque cell is seen if any of its face is. Sweeps the centre ray over that face, skipping each shadow.
 */
static bool sweep_face(const Grid *grid, Ray *ray) {
    int end_run = 2 * ray->length, end_rise = int_min(2 * ray->rise + 1, end_run);
    ray->rise = 2 * ray->rise - 1;
    ray->run = end_run;
    while (ray->rise * end_run < end_rise * ray->run) {
        int step = first_obstacle(grid, ray);
        if (step >= ray->length) {
            return true;
        }
        ray->rise = 2 * drift_at(ray, step) + 1;
        ray->run = 2 * step;
    }
    return false;
}

bool aim_at(const Grid *grid, Point eye, Point target, Ray *ray) {
    int across = abs(target.x - eye.x), down = abs(target.y - eye.y);
    Ray centre = centre_ray(eye, target, down > across);

    /* Where the ray runs exactly between two cells it may take either side, but always the same one. */
    *ray = centre;
    ray->aside = (Point){-centre.aside.x, -centre.aside.y};
    ray->rise = -centre.rise;
    if (is_clear(grid, ray)) {
        return true;
    }
    *ray = centre;
    if (is_clear(grid, ray)) {
        return true;
    }
    if (!grid_is_opaque(grid, target)) {
        return false;
    }
    if (sweep_face(grid, ray)) {
        return true;
    }
    *ray = centre_ray(eye, target, true);
    return across == down && sweep_face(grid, ray);
}

bool aim_line_is_clear(const Grid *grid, Point from, Point to) {
    Line line = line_between(from, to);
    while (line_step(&line) && !point_equal(line.at, to)) {
        if (grid_is_opaque(grid, line.at)) {
            return false;
        }
    }
    return true;
}
