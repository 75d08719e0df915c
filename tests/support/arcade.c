#include "support/arcade.h"

#include <unistd.h>

#include "app/errands/errands.h"
#include "base/text.h"
#include "platform/system/stick.h"
#include "support/scratch.h"
#include "support/table.h"
#include "support/testing.h"

Cabinet *arcade_restart(Cabinet *cabinet, const char *ini)
{
    if (cabinet)
        cabinet_close(cabinet);
    if (ini)
        scratch_write("test.ini", ini);
    cabinet = cabinet_open(&(Options){
        .display = DISPLAY_NONE, .config = "test.ini", .state_dir = "state", .service = true});
    assert_true(cabinet && cabinet_start(cabinet));
    return cabinet;
}

Cabinet *arcade_open(const char *ini)
{
    scratch_enter();
    return arcade_restart(NULL, ini);
}

enum { GROUPS = 2, MEMBERS = 250 };

static Game copies[GROUPS * MEMBERS];
static char ids[GROUPS * MEMBERS][20], titles[GROUPS * MEMBERS][80];

Cabinet *arcade_open_crowded(void)
{
    scratch_enter();
    Cabinet *cabinet = cabinet_open(&(Options){.display = DISPLAY_NONE, .service = true});
    Catalogue *catalogue = &cabinet->data.catalogue;
    const Entry *dino = catalogue_find(catalogue, "dino"), *group = NULL;
    for (int i = 0; i < COUNT(copies); i++) {
        if (i % MEMBERS == 0)
            group = catalogue_add(catalogue, (Entry){.id = i ? "second" : "first",
                                                     .title = i ? "Second" : "First",
                                                     .colour = WHITE});
        snprintf(ids[i], sizeof ids[i], "copy:%d", i);
        snprintf(titles[i], sizeof titles[i], "%c game %d%s", 'A' + i % MEMBERS / 10, i,
                 i == 1 ? " with a title far too long for any list to hold" : "");
        copies[i] = *dino->game;
        copies[i].id = ids[i];
        copies[i].mode_count = 1;
        catalogue_add(catalogue, (Entry){ids[i], titles[i], dino->colour, &copies[i], dino->content,
                                         .group = group});
    }
    assert_true(cabinet_start(cabinet));
    return cabinet;
}

void arcade_launch_demo(Cabinet *cabinet, int place, int mode)
{
    cabinet->options.demo = true;
    shell_launch(cabinet->shell, (Choice){catalogue_at(&cabinet->data.catalogue, place), mode},
                 true);
}

static RequestKind request;
void (*arcade_follower)(Cabinet *cabinet, const ShellOutput *output);

static void wait_ticks(Cabinet *cabinet, int ticks)
{
    while (ticks-- > 0) {
        ShellOutput output = cabinet_tick(cabinet);
        request = output.request.kind ? output.request.kind : request;
        if (arcade_follower)
            arcade_follower(cabinet, &output);
        errands_wait(cabinet);
    }
}

// As a person at the panel, so that the score is kept.
void arcade_let_bot_play(Cabinet *cabinet, int ticks)
{
    for (; ticks > 0 && shell_summary(cabinet->shell).playing; ticks--) {
        Buttons wanted = ticks > 1 ? shell_bot_buttons(cabinet->shell, 0) : 0;
        for (Control control = 0; control < CONTROL_START; control++)
            cabinet_press(cabinet, (Press){0, control, wanted >> control & 1});
        wait_ticks(cabinet, 1);
    }
}

static void play_word(Cabinet *cabinet, const char *word)
{
    int ticks;
    if (text_to_int(word, 0, INT32_MAX, &ticks)) {
        wait_ticks(cabinet, ticks);
        return;
    }
    int player = *word == '2';
    word += player;
    bool presses = *word != '-', releases = *word != '+';
    int control = text_index(control_names, word + !(presses && releases));
    assert_true(control >= 0);
    for (int down = presses; down >= !releases; down--) {
        cabinet_press(cabinet, (Press){player, (Control)control, down});
        wait_ticks(cabinet, 1);
    }
}

RequestKind arcade_play(Cabinet *cabinet, const char *script)
{
    request = REQUEST_NONE;
    char copy[1024], *rest = copy;
    text_copy(copy, sizeof copy, script);
    for (char *word; *(word = text_word(&rest));) {
        const char *name = text_field(&word, '*');
        int times = 1;
        assert_true(!word || text_to_int(word, 1, 10000, &times));
        while (times-- > 0)
            play_word(cabinet, name);
    }
    return request;
}

void arcade_choose(Cabinet *cabinet, const char *path)
{
    char *rest = FORMAT("%s", path);
    for (const char *title; (title = strsep(&rest, "/"));) {
        for (int tries = 0; tries < 40 && !strstr(arcade_text(cabinet), FORMAT("▶ %s", title));
             tries++)
            arcade_play(cabinet, "down 20");
        assert_contains(arcade_text(cabinet), FORMAT("▶ %s", title));
        arcade_play(cabinet, "a 4");
    }
}

bool stick_is_present(void)
{
    return access("stick", F_OK) == 0;
}

const char *stick_mount(char *cause, size_t size)
{
    text_copy(cause, size, "there is none");
    return stick_is_present() ? "stick" : NULL;
}

void stick_unmount(void)
{
}

void arcade_wait_for(Cabinet *cabinet, const char *screen)
{
    for (int tick = 0; tick < 100000 && strcmp(arcade_screen(cabinet), screen) != 0; tick++)
        wait_ticks(cabinet, 1);
    assert_string_equal(arcade_screen(cabinet), screen);
}

const char *arcade_screen(const Cabinet *cabinet)
{
    return shell_summary(cabinet->shell).screen;
}

const char *arcade_mode(const Cabinet *cabinet)
{
    ShellSummary summary = shell_summary(cabinet->shell);
    return summary.game->modes[summary.mode].id;
}

const char *arcade_text(Cabinet *cabinet)
{
    return frame_as_text(cabinet_draw(cabinet, NULL));
}
