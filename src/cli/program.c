#include "cli/program.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/doctor.h"
#include "cli/commands.h"
#include "cli/reports.h"
#include "platform/process/launcher.h"
#include "platform/system/console.h"
#include "records/csv.h"

static int run_command(const Arguments *arguments, Cabinet *cabinet)
{
    if (!arguments_check_game(arguments, &cabinet->data.catalogue))
        return EXIT_BAD_USAGE;
    switch (arguments->command) {
    case COMMAND_LIST_GAMES:
        report_games(cabinet);
        return EXIT_SUCCESS;
    case COMMAND_SCORES:
        report_scores(cabinet);
        return EXIT_SUCCESS;
    case COMMAND_CHECK_CONFIG:
        return report_config(cabinet);
    case COMMAND_DOCTOR:
        doctor_report(cabinet, stdout);
        return EXIT_SUCCESS;
    case COMMAND_BOOKS:
        problems_print(&cabinet->data.problems, stderr);
        csv_print_books(&cabinet->data.books, stdout);
        return EXIT_SUCCESS;
    case COMMAND_BACKUP:
        return run_backup(cabinet, arguments->file);
    case COMMAND_RESTORE:
        return run_restore(cabinet, arguments->file);
    case COMMAND_WATCH_INPUT:
        return run_watch_input(cabinet);
    default:
        return run_play(cabinet, arguments->last_frame);
    }
}

static int run(const Arguments *arguments)
{
    if (arguments->command == COMMAND_HELP) {
        arguments_print_help(stdout);
    } else if (arguments->command == COMMAND_VERSION) {
        puts("cellcade " VERSION);
    } else if (arguments->command == COMMAND_RESTORE_CONSOLE) {
        console_reset();
    } else if (arguments->command == COMMAND_LAUNCHER) {
        return launcher_serve(STDIN_FILENO) ? EXIT_SUCCESS : EXIT_BAD_USAGE;
    } else {
        Cabinet *cabinet = cabinet_open(&arguments->options);
        if (!cabinet)
            return EXIT_BAD_FILE;
        int status = run_command(arguments, cabinet);
        return cabinet_close(cabinet) ? status : EXIT_BAD_FILE;
    }
    return EXIT_SUCCESS;
}

int program_main(int count, char **words)
{
    Arguments arguments;
    if (!arguments_parse(&arguments, count, words))
        return EXIT_BAD_USAGE;
    if (arguments.options
            .service) // its programs run in a unit of their own, and so do not inherit this
        memory_refuse_huge_pages();
    int status = run(&arguments);
    return report_flush() ? status : EXIT_BAD_FILE;
}
