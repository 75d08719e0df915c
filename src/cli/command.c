#include "cli/command.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/run.h"
#include "cli/reports.h"
#include "platform/system/console.h"

static int run_command(Cabinet *cabinet)
{
    switch (cabinet->options.command) {
    case COMMAND_LIST_GAMES:
        report_games(cabinet);
        return EXIT_SUCCESS;
    case COMMAND_SCORES:
        report_scores(cabinet);
        return EXIT_SUCCESS;
    case COMMAND_CHECK_CONFIG:
        return report_config(cabinet);
    case COMMAND_DOCTOR:
        return run_doctor(cabinet);
    case COMMAND_WATCH_INPUT:
        return run_watch_input(cabinet);
    default:
        return cabinet->options.display == DISPLAY_NONE ? run_headless(cabinet) : run_live(cabinet);
    }
}

static int run(const Options *options)
{
    if (options->command == COMMAND_HELP) {
        options_print_help(stdout);
    } else if (options->command == COMMAND_VERSION) {
        puts("cellcade " VERSION);
    } else if (options->command == COMMAND_RESTORE_CONSOLE) {
        console_reset();
    } else {
        Cabinet *cabinet = cabinet_open(options);
        if (!cabinet)
            return EXIT_BAD_FILE;
        int status = run_command(cabinet);
        return cabinet_close(cabinet) ? status : EXIT_BAD_FILE;
    }
    return EXIT_SUCCESS;
}

int command_main(int count, char **words)
{
    Options options;
    if (!options_parse(&options, count, words))
        return EXIT_BAD_USAGE;
    int status = run(&options);
    if (fflush(stdout) == 0 || errno == EPIPE)
        return status;
    log_message("standard output: %s", strerror(errno));
    return EXIT_BAD_FILE;
}
