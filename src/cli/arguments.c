#include "cli/arguments.h"

#include <getopt.h>
#include <string.h>

enum { LEAST_WIDTH = 160, LEAST_HEIGHT = 96, LARGEST_SIDE = 8192, FIRST_OPTION = 256 };

typedef enum {
    GAME,
    SEED,
    DEMO,
    DISPLAY,
    SERVICE,
    CONFIG,
    STATE_DIR,
    RECORD,
    INPUTS,
    TICKS,
    SCREENSHOT,
    SIZE,
    DUMP_TEXT,
    COMMANDS, // from here, in the order of Command
} Flag;

static const struct {
    const char *name, *argument, *help;
} flags[] = {
    {"game", "ID[:MODE]", "go straight into play"},
    {"seed", "N", "seed the games, from 0 to 4294967295"},
    {"demo", NULL, "let the game's bot play; its scores are not kept"},
    {"display", "KIND", "auto, drm, fbdev, terminal or none"},
    {"service", NULL, "as the cabinet runs: wait for a screen, and never quit"},
    {"config", "FILE", "use only this INI file"},
    {"state-dir", "DIR", "keep scores, credits and settings here"},
    {"record", "FILE", "write the presses to a file"},
    {"inputs", "FILE", "play back recorded presses"},
    {"ticks", "N", "stop after N ticks, of 60 a second"},
    {"screenshot", "FILE.png", "save the last frame as a picture"},
    {"size", "WxH", "the size of that picture"},
    {"dump-text", NULL, "print the last frame as 24 lines of text"},
    {"list-games", NULL, "print a line for each game and mode"},
    {"watch-input", NULL, "print controls as they are pressed"},
    {"check-config", NULL, "print the settings in force, and any problems"},
    {"scores", NULL, "print the score tables"},
    {"books", NULL, "print the books as CSV"},
    {"backup", "FILE.zip", "save the scores, replays, books, settings and imports"},
    {"restore", "FILE.zip", "bring them back, keeping what they replace"},
    {"doctor", NULL, "print what the machine has, and a remedy for each fault"},
    {"restore-console", NULL, "bring back the text console after a kill"},
    {"launcher", NULL, "for systemd: run one outside program for the service"},
    {"help", NULL, "print this"},
    {"version", NULL, "print the version"},
};

void arguments_print_help(FILE *stream)
{
    fputs("Usage: cellcade [OPTION]...\nAn arcade cabinet in text mode. With no option, it shows "
          "the menu.\n\n",
          stream);
    for (int i = 0; i < COUNT(flags); i++) {
        char usage[40] = "";
        text_append(usage, sizeof usage, "--%s %s", flags[i].name,
                    flags[i].argument ? flags[i].argument : "");
        fprintf(stream, "  %-22s %s\n", usage, flags[i].help);
    }
    fputs("\nKeys: arrows or W A S D steer, Space is A, X is B, Enter is start, Esc is back.\n"
          "Exit status: 0; 1 for a bad file or device; 2 for bad usage.\n",
          stream);
}

static bool parse_size(LastFrame *frame, const char *text)
{
    char copy[32], *height = copy;
    text_copy(copy, sizeof copy, text);
    const char *width = text_field(&height, strchr(copy, 'X') ? 'X' : 'x');
    return height && text_to_int(width, LEAST_WIDTH, LARGEST_SIDE, &frame->width) &&
           text_to_int(height, LEAST_HEIGHT, LARGEST_SIDE, &frame->height);
}

static bool expect(bool valid, Flag flag, const char *value, const char *expected)
{
    if (!valid)
        log_message("--%s '%s': expected %s", flags[flag].name, value, expected);
    return valid;
}

static bool take_value(Arguments *arguments, Flag flag, const char *value)
{
    static const char *const displays[] = {"auto", "drm", "fbdev", "terminal", "none", NULL};
    static const char whole_number[] = "a whole number from 0 to 4294967295";
    Options *options = &arguments->options;
    const char **paths[COMMANDS] = {
        [CONFIG] = &options->config,
        [STATE_DIR] = &options->state_dir,
        [RECORD] = &options->record,
        [INPUTS] = &options->inputs,
        [SCREENSHOT] = &arguments->last_frame.screenshot,
    };
    switch (flag) {
    case GAME:
        options->game = value;
        return true;
    case SEED:
        return expect(options->has_seed = text_to_u32(value, &options->seed), flag, value,
                      whole_number);
    case TICKS:
        return expect(options->has_ticks = text_to_u32(value, &options->ticks), flag, value,
                      whole_number);
    case DISPLAY:
        options->display = (DisplayKind)max(0, text_index(displays, value));
        return expect(text_index(displays, value) >= 0, flag, value, flags[flag].help);
    case SIZE:
        return expect(parse_size(&arguments->last_frame, value), flag, value,
                      "a size from 160x96 to 8192x8192");
    default:
        *paths[flag] = value;
        return expect(*value, flag, value, "a path");
    }
}

static bool take_flag(Arguments *arguments, Flag flag, const char *value)
{
    if (flags[flag].argument && flag < COMMANDS)
        return take_value(arguments, flag, value);
    arguments->options.demo |= flag == DEMO;
    arguments->options.service |= flag == SERVICE;
    arguments->last_frame.as_text |= flag == DUMP_TEXT;
    if (flag < COMMANDS)
        return true;
    Command command = (Command)(COMMAND_LIST_GAMES + flag - COMMANDS);
    if (arguments->command != COMMAND_PLAY && arguments->command != command &&
        command != COMMAND_HELP) {
        log_message("--%s cannot go with --%s", flags[flag].name,
                    flags[COMMANDS + arguments->command - COMMAND_LIST_GAMES].name);
        return false;
    }
    arguments->command = command;
    arguments->file = value;
    return !value || expect(*value, flag, value, "a path");
}

static bool take_flags(Arguments *arguments, int count, char **words)
{
    struct option table[COUNT(flags) + 1] = {0};
    for (int i = 0; i < COUNT(flags); i++)
        table[i] =
            (struct option){flags[i].name, flags[i].argument ? required_argument : no_argument,
                            NULL, FIRST_OPTION + i};

    optind = opterr = 0;
    for (int found; (found = getopt_long(count, words, ":h", table, NULL)) != -1;) {
        if (found == 'h') {
            arguments->command = COMMAND_HELP;
        } else if (found == ':') {
            log_message("%s needs a value", words[optind - 1]);
            return false;
        } else if (found == '?') {
            log_message("unknown option '%s'", optopt > 0 && optopt < FIRST_OPTION
                                                   ? (char[]){'-', (char)optopt, '\0'}
                                                   : words[optind - 1]);
            return false;
        } else if (!take_flag(arguments, (Flag)(found - FIRST_OPTION), optarg)) {
            return false;
        }
    }
    if (optind < count)
        log_message("unexpected argument '%s'", words[optind]);
    else if (arguments->options.service && arguments->options.display == DISPLAY_TERMINAL)
        log_message("--service never uses the terminal");
    else
        return true;
    return false;
}

static bool suggest_help(void)
{
    fputs("Try 'cellcade --help'.\n", stderr);
    return false;
}

bool arguments_parse(Arguments *arguments, int count, char **words)
{
    *arguments = (Arguments){0};
    bool understood = take_flags(arguments, count, words);
    arguments->options.only_looks = arguments->command != COMMAND_PLAY;
    arguments->options.thorough = arguments->command == COMMAND_CHECK_CONFIG;
    return understood || suggest_help();
}

bool arguments_check_game(const Arguments *arguments, const Catalogue *catalogue)
{
    const char *game = arguments->options.game;
    if (!game || catalogue_choose(catalogue, game).entry)
        return true;
    char names[FORMAT_SIZE] = "one of";
    for (int place = 0; place < catalogue_count(catalogue); place++) {
        const Entry *entry = catalogue_at(catalogue, place);
        for (int mode = 0; entry->game && !entry->group && mode < entry->game->mode_count; mode++)
            text_append(names, sizeof names, " %s",
                        game_name(entry->game, mode, (char[FORMAT_SIZE]){0}));
    }
    return expect(false, GAME, game, names) || suggest_help();
}
