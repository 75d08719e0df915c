// Keeps the documented options and keys in step with the program's.
#include <stdlib.h>

#include "base/text.h"
#include "cli/arguments.h"
#include "settings/settings.h"
#include "support/catalogue.h"
#include "support/scratch.h"
#include "support/testing.h"

// Without the backslashes that a manual page puts before hyphens.
static char *read_plainly(const char *path)
{
    char *text = duplicate(scratch_read(path)), *out = text;
    for (const char *in = text; *in; in++)
        if (in[0] != '\\' || in[1] != '-')
            *out++ = *in;
    *out = '\0';
    return text;
}

static void check_options_are_in(const char *source, const char *other, const char *path)
{
    for (const char *at = source; (at = strstr(at, "--")); at += 2) {
        char option[40] = "";
        text_append(option, sizeof option, "%.*s", (int)strspn(at, "-abcdefghijklmnopqrstuvwxyz"),
                    at);
        if (at[2] >= 'a' && at[2] <= 'z' && !strstr(other, option))
            fail_msg("%s is in only one of --help and %s", option, path);
    }
}

TEST(the_documented_options_are_the_programs)
{
    static const char *const paths[] = {"docs/command-line.md", "man/cellcade.6",
                                        "completion/cellcade.bash"};
    char help[4096] = "";
    FILE *stream = fmemopen(help, sizeof help, "w");
    arguments_print_help(stream);
    fclose(stream);
    for (int i = 0; i < COUNT(paths); i++) {
        char *text = read_plainly(paths[i]);
        check_options_are_in(help, text, paths[i]);
        check_options_are_in(text, help, paths[i]);
        free(text);
    }
}

TEST(every_key_is_documented)
{
    static const char *const paths[] = {"docs/configuration.md", "man/cellcade.ini.5"};
    Settings settings = settings_new(usual_catalogue());
    for (int i = 0; i < COUNT(paths); i++) {
        for (const Setting *setting = settings.items; setting < settings.items + settings.count;
             setting++) {
            char key[64] = "";
            text_append(key, sizeof key, i == 0 ? "`%s`" : "%s", setting->spec.key);
            if (!strstr(scratch_read(paths[i]), key))
                fail_msg("%s lacks %s.%s", paths[i], setting->spec.section, setting->spec.key);
        }
    }
    settings_free(&settings);
}

static void check_is_a_key(const Settings *settings, const char *key, const char *path)
{
    for (int i = 0; i < settings->count; i++)
        if (strcmp(settings->items[i].spec.key, key) == 0)
            return;
    fail_msg("%s has '%s', which is no key", path, key);
}

// Each page lists keys at the start of certain lines, up to a certain mark.
TEST(every_documented_key_exists)
{
    static const char *const pages[][3] = {{"docs/configuration.md", "| `", "|"},
                                           {"man/cellcade.ini.5", ".B ", "="}};
    Settings settings = settings_new(usual_catalogue());
    for (int i = 0; i < COUNT(pages); i++) {
        char *text = duplicate(scratch_read(pages[i][0]));
        int count = 0;
        for (char *rest = text, *line; (line = strsep(&rest, "\n"));) {
            if (!text_starts_with(line, pages[i][1]))
                continue;
            line += strlen(pages[i][1]);
            char *keys = strsep(&line, pages[i][2]);
            for (char *key; line && *line == ' ' && (key = strsep(&keys, "`, "));) {
                if (*key)
                    check_is_a_key(&settings, key, pages[i][0]);
                count += *key != '\0';
            }
        }
        assert_between(count, 30, settings.count);
        free(text);
    }
    settings_free(&settings);
}
