/* Someone who has only one device, and does a game's actions with it through SDL's events. */
#ifndef CRESSET_TESTS_WINDOW_HANDS_H
#define CRESSET_TESTS_WINDOW_HANDS_H

#include "booth.h"

typedef enum { BY_KEYS, BY_MOUSE, BY_PAD } HandsDevice;

typedef struct {
    Booth booth;
    HandsDevice device;
    int pad;
    bool
        roundabout; /* Passes over an action's own key or button, for the focus or the list of all actions. */
    int presses;    /* Of keys, buttons and the wheel, so far. */
} Hands;

Hands hands_open(const char *pack, uint64_t seed, HandsDevice device);
void hands_close(Hands *hands);

/* Chooses the action. */
void hands_choose(Hands *hands, const char *id);

/* Then gives it its value: a cell of the map, or digits. */
void hands_point(Hands *hands, int x, int y);
void hands_write(Hands *hands, const char *digits);

/* Closes any field or dialog that a refusal has left open. */
void hands_back_out(Hands *hands);

#endif
