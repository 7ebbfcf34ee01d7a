#include "cli/command.h"
#include "game/playback.h"

static const char HELP[] = "Usage: cresset export SAVE FILE\n\n"
                           "Writes the run in SAVE as a replay, a small text file fit for a bug report.\n"
                           "\"cresset list runs\" shows where your saves are.\n";

int command_export(int argc, char **argv) {
    static const CommandSyntax SYNTAX = {.help = HELP, .operands = {"SAVE", "FILE"}};
    int status = command_parse(&SYNTAX, NULL, argc, argv);
    if (status != STATUS_GO_ON) {
        return status;
    }
    GameError error;
    return game_export_replay(argv[optind], argv[optind + 1], &error) ? STATUS_FINE : command_failed(&error);
}
