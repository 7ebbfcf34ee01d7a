/* Plain lines in and out, for screen readers and for pipes. */
#ifndef CRESSET_UI_READER_READER_H
#define CRESSET_UI_READER_READER_H

#include "game/front_end.h"

#include <stdio.h>

/* Plays on standard input and output. */
int reader_run(Game *game, const FrontEndOptions *options);

/* Plays until `in` ends or says "quit", and gives the exit status. */
int reader_play(Game *game, FILE *in, FILE *out);

#endif
