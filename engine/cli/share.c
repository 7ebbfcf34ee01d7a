/* The commands zip and install. */
#include "workshop/share.h"
#include "cli/command.h"
#include "pack/folders.h"
#include "pack/paths.h"

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char ZIP_HELP[] = "Usage: cresset zip PACK [--output FILE.zip]\n\n"
                               "Runs packcheck on a pack and, if it passes, writes it as ID-VERSION.zip.\n"
                               "Hidden files, other zips and the litter of editors are left out.\n";

static const char INSTALL_HELP[] =
    "Usage: cresset install PACK\n\n"
    "Copies a zip or folder into your packs, replacing any other version that was installed so.\n"
    "To remove a pack, delete the file that this prints.\n";

static bool passes_packcheck(char *pack, GameError *error) {
    char *program = pack_program_path("packcheck");
    pid_t child = 0;
    int status = 0;
    int cause = posix_spawn(&child, program, NULL, NULL, (char *[]){"packcheck", "--", pack, NULL}, environ);
    bool passed = cause == 0 && waitpid(child, &status, 0) == child && status == 0;
    if (cause != 0)
        game_fail(error, "packcheck", "%s cannot be run: %s", program, strerror(cause));
    else if (!passed)
        game_fail(error, "packcheck", "no zip was written, as the pack does not pass packcheck");
    free(program);
    return passed;
}

static int take_output(void *context, int option, const char *value) {
    (void)option;
    *(const char **)context = value;
    return pack_has_ending(value, ".zip")
               ? STATUS_GO_ON
               : command_misused("zip", "--output must end in .zip, unlike \"%s\"", value);
}

int command_zip(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"output", required_argument, NULL, 'o'}, {0}};
    static const CommandSyntax SYNTAX = {
        .help = ZIP_HELP, .options = OPTIONS, .take = take_output, .operands = {"PACK"}};
    const char *output = NULL;
    int status = command_parse(&SYNTAX, (void *)&output, argc, argv);
    if (status != STATUS_GO_ON)
        return status;
    GameError error;
    WorkshopReport report;
    if (!passes_packcheck(argv[optind], &error) || !workshop_zip(argv[optind], output, &report, &error))
        return command_failed(&error);
    puts(report.text);
    return STATUS_FINE;
}

int command_install(int argc, char **argv) {
    static const CommandSyntax SYNTAX = {.help = INSTALL_HELP, .operands = {"PACK"}};
    int status = command_parse(&SYNTAX, NULL, argc, argv);
    if (status != STATUS_GO_ON)
        return status;
    GameError error;
    WorkshopReport report;
    if (!workshop_install(argv[optind], &report, &error))
        return command_failed(&error);
    puts(report.text);
    return STATUS_FINE;
}
