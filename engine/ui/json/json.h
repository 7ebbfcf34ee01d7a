/* The JSON front end, which docs/protocol.md describes: one object a line each way, on stdin and stdout. */
#ifndef CRESSET_UI_JSON_JSON_H
#define CRESSET_UI_JSON_JSON_H

#include "game/front_end.h"

int json_run(Game *game, const FrontEndOptions *options);

#endif
