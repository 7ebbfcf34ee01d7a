/* Pixels in memory, and the few ways in which the window paints them. */
#ifndef CRESSET_UI_WINDOW_PICTURE_H
#define CRESSET_UI_WINDOW_PICTURE_H

#include "core/point.h"

#include <stdint.h>

/* 0xRRGGBB. */
typedef uint32_t Pixel;

/* Does not own its pixels. `stride` counts pixels from one row to the next. */
typedef struct {
    Pixel *pixels;
    int width, height, stride;
} Picture;

/* The shape of one glyph. Coverage runs from 0 to 256 and is stored in both halves of each word, the form in
 * which blending wants it. Only rows from `top` up to `bottom` hold any ink. */
typedef struct {
    int width, height;
    int top, bottom;
    uint32_t coverage[];
} Mask;

/* A mask with no ink, to be released with free(); NULL if memory is short. */
Mask *mask_new(int width, int height);

/* Sets the coverage, from 0 to 255, of whatever part of `area` lies on the mask. */
void mask_fill(Mask *mask, Area area, int coverage);

/* The part of `picture` under `area`, sharing its pixels. The area must lie on the picture. */
Picture picture_part(const Picture *picture, Area area);

/* These paint only what falls on the picture. A stamp covers its whole cell; an overprint only adds ink. */
void picture_fill(const Picture *picture, Area area, Pixel color);
void picture_stamp(const Picture *picture, int x, int y, const Mask *mask, Pixel ink, Pixel paper);
void picture_overprint(const Picture *picture, int x, int y, const Mask *mask, Pixel ink);

/* Writes a PNG file. False, with errno set, if that fails. */
bool picture_save(const Picture *picture, const char *path);

#endif
