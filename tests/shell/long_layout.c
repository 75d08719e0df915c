// Visits every screen, in English and in two made-up languages, and checks what each word covers.
#include <ctype.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "platform/storage/files.h"
#include "support/arcade.h"
#include "support/catalogue.h"
#include "support/scratch.h"
#include "support/testing.h"

typedef enum { ENGLISH, LONGER, WIDE, LANGUAGES } Language;

typedef struct {
    const char *english;
    const char *made_up[LANGUAGES];
    bool seen;
} Message;

static Language language;
static Index messages;
static Arena arena;

static const char *make_up(const char *english, Language into)
{
    char out[FORMAT_SIZE] = "";
    int letters = 0;
    for (const char *next = english; *next;) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        if (character == '%')
            next += strcspn(next, "dus%") + 1;
        if (character > '~' || !isalpha((int)character))
            text_append(out, sizeof out, "%.*s", (int)(next - start), start);
        else if (into == LONGER || letters++ % 3 != 2)
            text_append(out, sizeof out, into == LONGER ? "ж" : "街");
    }
    for (int i = 0; into == LONGER && i < (utf8_columns(english) * 2 + 4) / 5; i++)
        text_append(out, sizeof out, i % 7 == 3 ? " " : "ю");
    return arena_duplicate(&arena, out);
}

// Ids ignore letter case, and messages do not.
static const char *key_of(const char *english, char out[FORMAT_SIZE])
{
    *out = '\0';
    for (; *english; english++)
        text_append(out, FORMAT_SIZE, isupper((uint8_t)*english) ? "^%c" : "%c", *english);
    return out;
}

// Only what xgettext found is translated, so anything else shows up in Latin letters.
static void read_messages(void)
{
    char *text = duplicate(scratch_read(getenv("CELLCADE_MESSAGES"))), *rest = text;
    for (char *line, key[FORMAT_SIZE]; (line = text_field(&rest, '\n'));) {
        if (!text_starts_with(line, "msgid") || text_ends_with(line, "\"\""))
            continue;
        line[strlen(line) - 1] = '\0';
        const char *english = strchr(line, '"') + 1;
        Message *message = index_add(&messages, key_of(english, key), sizeof *message);
        message->made_up[LONGER] = make_up(english, LONGER);
        message->made_up[WIDE] = make_up(english, WIDE);
    }
    free(text);
}

static const char *translate(const char *one, const char *many, unsigned count)
{
    Message *message =
        index_find(&messages, key_of(count == 1 ? one : many, (char[FORMAT_SIZE]){0}));
    if (message)
        message->seen = true;
    return message ? message->made_up[language] : NULL;
}

// What has been drawn of this frame, on the stage or in a miniature.
typedef struct {
    enum { WORDS, PANEL, VEIL } kind;
    Rect area;
    bool miniature;
    int first_cell;
    char text[100];
} Mark;

static Mark marks[1024];
static int mark_count, faults;
static const char *whereabouts;

static void complain(const char *what, const char *text, const char *other)
{
    static Index told;
    const char *fault = FORMAT("language %d: '%s' %s %s", language, text, what, other);
    faults++;
    if (!index_find(&told, fault) && told.count < 40)
        print_error("%s, at %s\n", *(char **)index_add(&told, fault, sizeof(char *)), whereabouts);
}

static bool contains(Rect outer, Rect inner)
{
    Rect both = rect_intersection(outer, inner);
    return both.width == inner.width && both.height == inner.height;
}

static const Layer *open_layer(const Frame *frame)
{
    return &frame->layers[frame->layer_count - 1];
}

static Rect on_stage(const Frame *frame, Rect area)
{
    return (Rect){area.x + open_layer(frame)->x, area.y + open_layer(frame)->y, area.width,
                  area.height};
}

static Mark *add_mark(const Frame *frame, int kind, Rect area)
{
    assert_true(mark_count < COUNT(marks));
    marks[mark_count] =
        (Mark){kind, area, open_layer(frame)->miniature, .first_cell = frame->cell_count};
    return &marks[mark_count++];
}

// Words may be put out of sight by a panel, a fade, or a strip right across the stage.
static bool is_covered(const Frame *frame, const Mark *under, Rect where)
{
    for (const Mark *later = under + 1; later < marks + mark_count; later++)
        if (later->kind != WORDS && later->miniature == under->miniature &&
            contains(later->area, where))
            return true;
    for (const Cell *cell = frame->cells + under->first_cell;
         cell < frame->cells + frame->cell_count; cell++)
        if (cell->width >= STAGE_WIDTH &&
            contains((Rect){cell->x, cell->y, cell->width, cell->height}, where))
            return true;
    return false;
}

static void check_against_earlier(const Frame *frame, Rect area, const char *text)
{
    bool boxed = false;
    for (const Mark *mark = marks + mark_count - 1; mark >= marks; mark--) {
        Rect both = rect_intersection(mark->area, area);
        if (mark->miniature != open_layer(frame)->miniature || !both.width || !both.height ||
            is_covered(frame, mark, both))
            continue;
        Rect inside = {mark->area.x + COLS(1), mark->area.y, mark->area.width - COLS(2),
                       mark->area.height};
        if (mark->kind == WORDS)
            complain("overlaps", text, mark->text);
        else if (mark->kind == PANEL && !boxed && !contains(inside, area))
            complain("leaves", text, "its box");
        boxed |= mark->kind == PANEL;
    }
}

// Names that are the owner's, the players' or the machine's own.
static bool is_english(const char *text)
{
    static const char *const names[] = {
        "Cellcade", " game ", "First",    "Second", "AAA", "test.ini", "test_tone", "BTN_",
        "KEY_",     "Stick",  "cellcade", "normal", "CPU", ".zip",     ".csv",      ".update"};
    for (int i = 0; i < COUNT(names); i++)
        if (strstr(text, names[i]))
            return false;
    for (; *text; text++)
        if (isalpha((uint8_t)text[0]) && isalpha((uint8_t)text[1]))
            return true;
    return false;
}

static void check_words(const Frame *frame, int first_cell, Slot slot, const char *text)
{
    if (language != ENGLISH && is_english(text))
        complain("is not", text, "a message that xgettext finds");
    if (first_cell == frame->cell_count)
        return;
    Point least = {INT32_MAX, INT32_MAX}, most = {INT32_MIN, INT32_MIN};
    for (const Cell *cell = frame->cells + first_cell; cell < frame->cells + frame->cell_count;
         cell++) {
        int shadow = cell->glyph == GLYPH_RECTANGLE ? PIXELS(1) / 2 : 0;
        least = (Point){min(least.x, cell->x), min(least.y, cell->y)};
        most = (Point){max(most.x, cell->x + cell->width - shadow),
                       max(most.y, cell->y + cell->height - shadow)};
    }
    if (least.x < COLS(slot.col) || most.x > COLS(slot.col + slot.cols))
        complain("leaves", text, "its slot");
    if (open_layer(frame)->x == 0 && (slot.col < 0 || slot.col + slot.cols > STAGE_COLS))
        complain("leaves", text, "the stage");
    Rect area = rect_intersection(
        on_stage(frame, (Rect){least.x, least.y, most.x - least.x, most.y - least.y}),
        open_layer(frame)->clip);
    check_against_earlier(frame, area, text);
    utf8_copy_printable(add_mark(frame, WORDS, area)->text, sizeof marks->text, text);
}

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(label_aged) __real_label_aged, __wrap_label_aged;
__typeof__(banner) __real_banner, __wrap_banner;
__typeof__(draw_panel) __real_draw_panel, __wrap_draw_panel;
__typeof__(frame_fade) __real_frame_fade, __wrap_frame_fade;

void __wrap_label_aged(Frame *frame, Slot slot, Colour ink, const char *text, unsigned age)
{
    int first_cell = frame->cell_count;
    __real_label_aged(frame, slot, ink, text, age);
    if (language == ENGLISH && utf8_columns(text) > slot.cols && !strstr(text, "test.ini") &&
        !strstr(text, "too long"))
        complain("has to roll", text, "in English");
    check_words(frame, first_cell, slot, text);
}

void __wrap_banner(Frame *frame, BannerFont *font, Slot slot, BannerStyle style, const char *text)
{
    int first_cell = frame->cell_count, marks_before = mark_count;
    __real_banner(frame, font, slot, style, text);
    if (mark_count == marks_before)
        check_words(frame, first_cell, slot, text);
    else if (language == ENGLISH)
        complain("is too wide", text, "for a banner in English");
}

void __wrap_draw_panel(Frame *frame, Rect area, BorderStyle style, Colour border, Colour fill)
{
    __real_draw_panel(frame, area, style, border, fill);
    add_mark(frame, PANEL, rect_intersection(on_stage(frame, area), open_layer(frame)->clip));
}

void __wrap_frame_fade(Frame *frame, Colour colour, int part, int whole)
{
    __real_frame_fade(frame, colour, part, whole);
    if (2 * part >= whole)
        add_mark(frame, VEIL, WHOLE_STAGE);
}
// NOLINTEND(bugprone-reserved-identifier)

static void look(Cabinet *cabinet)
{
    const Layout tall = layout_fit(1080, 1920, SQUARE_PIXELS, (ScreenOptions){0});
    whereabouts = FORMAT("tick %u of '%s'", cabinet->ticks, arcade_screen(cabinet));
    mark_count = 0;
    assert_int_equal(cabinet_draw(cabinet, cabinet->ticks % 2 ? &tall : NULL)->dropped, 0);
    whereabouts = "";
}

static void watch(Cabinet *cabinet, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        cabinet_tick(cabinet);
        if (tick % 7 == 0)
            look(cabinet);
    }
}

// Looks after each word of the script, once lists have stopped gliding.
static void tour(Cabinet *cabinet, const char *script)
{
    char *rest = FORMAT("%s", script);
    for (const char *word; *(word = text_word(&rest));) {
        arcade_play(cabinet, word);
        watch(cabinet, 22);
    }
}

static void watch_until(Cabinet *cabinet, const char *screen)
{
    for (int i = 0; i < 20000 && strcmp(arcade_screen(cabinet), screen) != 0; i++)
        watch(cabinet, 7);
    assert_string_equal(arcade_screen(cabinet), screen);
}

#define PAID "[cabinet]\ncoins_per_credit = 2\nlives = 2\nattract_seconds = 0\n"

static void visit_mode(Choice choice, bool keyboard)
{
    Cabinet *cabinet = arcade_open(FORMAT(
        PAID "house_scores = %s\ngames = %s:%s\n[display]\nlook = %s", off_on_names[keyboard],
        choice.entry->id, choice.entry->game->modes[choice.mode].id, keyboard ? "text" : "pixels"));
    cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
    tour(cabinet, "1 a start coin*21 down right up start 60 start right left");
    cabinet_note(cabinet, CONDITION_UNPLUGGED, true);
    tour(cabinet, "1 a");
    cabinet_note(cabinet, CONDITION_UNPLUGGED, false);
    tour(cabinet, "100 +down 20 -down 100");
    if (keyboard)
        tour(cabinet, "2start");
    for (int i = 0; i < 20000 && !shell_summary(cabinet->shell).ended; i++) {
        arcade_play(cabinet,
                    strcmp(arcade_screen(cabinet), "game") == 0 ? "+right +a 14 -a b" : "start");
        watch(cabinet, 7);
    }
    arcade_play(cabinet, "-right");
    assert_true(shell_summary(cabinet->shell).ended);
    watch(cabinet, 800);
    tour(cabinet, "start 2start 60 right right a 60 up start back");
    cabinet_close(cabinet);
}

static void visit_games(void)
{
    Cabinet *cabinet = arcade_open("");
    for (int place = 0; place < built_in_game_count; place++) {
        for (int mode = 0; mode < built_in_games[place]->mode_count; mode++) {
            Choice choice = {catalogue_at(&cabinet->data.catalogue, place), mode};
            if (!choice_is_offered(choice))
                continue;
            arcade_launch_demo(cabinet, place, mode);
            watch(cabinet, 24000);
            visit_mode(choice, false);
            visit_mode(choice, true);
        }
    }
    cabinet_close(cabinet);
}

static void visit_groups(void)
{
    Cabinet *cabinet = arcade_open_crowded();
    dashboard_warn(&cabinet->dashboard, WARNING_CONTROLS, _("Plug in a stick, pad or keyboard"));
    tour(cabinet, "service down*4 a up b down a b down a b b");
    dashboard_warn(&cabinet->dashboard, WARNING_CONTROLS, "");
    tour(cabinet, "up up a down 200 right up b down a");
    cabinet_note(cabinet, CONDITION_KEYBOARD, true);
    tour(cabinet, "left b");
    cabinet_close(cabinet);
}

static void visit_programs(bool keyboard)
{
    static const char *const kinds[] = {"terminal", "screen"};
    for (int i = 0; i < COUNT(kinds); i++) {
        Cabinet *cabinet = arcade_open(
            FORMAT("[cabinet]\ncoins_per_credit = 1\ngames = program:p\nidle_seconds = 0\n"
                   "[program p]\ntitle = First\ncommand = p\nminutes = 1\nkind = %s\n%s",
                   kinds[i], i ? "" : "start = x"));
        cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
        tour(cabinet, "1 a coin a");
        cabinet_tell(cabinet, FACT_PROGRAM, "running");
        tour(cabinet, "coin +start +a 40 -a -start b");
        watch_until(cabinet, "continue");
        tour(cabinet, "back");
        cabinet_tell(cabinet, FACT_PROGRAM, "ended");
        tour(cabinet, "1 coin a");
        cabinet_tell(cabinet, FACT_PROGRAM, "failed");
        tour(cabinet, "1 60 a");
        cabinet_close(cabinet);
    }
}

static void hold_switch(Cabinet *cabinet, const char *name, int ticks)
{
    RawPress press = {.device_name = "Stick", .down = true};
    text_copy(press.name, sizeof press.name, name);
    cabinet_switch(cabinet, &press);
    watch(cabinet, ticks);
    press.down = false;
    cabinet_switch(cabinet, &press);
    watch(cabinet, 8);
}

static void visit_service(bool keyboard)
{
    Cabinet *cabinet = arcade_open("[cabinet]\ngames = dino, blocks:cpu\nlivs = 1\nrotation = 90");
    cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
    cabinet_note(cabinet, CONDITION_TERMINAL, keyboard);
    tour(cabinet, "+left +b 150 150 -left -b");
    tour(cabinet, "a a +b 130 -b down down down a up left back up up a");
    watch(cabinet, keyboard ? 0 : 1500);
    tour(cabinet, "b b");
    assert_string_equal(arcade_screen(cabinet), keyboard ? "service" : "menu");
    tour(cabinet, "b service down a a right b down down down down down down down down down b");
    tour(cabinet, "down a a down a b down down down down b down a down down down down b");
    tour(cabinet, "down a down down b down a b down a down b");
    tour(cabinet, "down a a b down a b down a b down a b down a b down a b down a b b");
    tour(cabinet, "down down down down down down a b down a b down a b");
    tour(cabinet, "down a service a up up up a up start down start start start a up start up start "
                  "service service up b back");
    cabinet_close(cabinet);
}

static void visit_devices(void)
{
    static const char *const keys[] = {"KEY_UP",    "KEY_DOWN",     "KEY_LEFT",
                                       "KEY_RIGHT", "KEY_LEFTCTRL", "KEY_LEFTCTRL"};
    Cabinet *cabinet = arcade_open("");
    cabinet_tell(cabinet, FACT_MODES, "1920x1080@60 1280x720@60");
    tour(cabinet, "service a down a");
    for (int i = 0; i < COUNT(keys); i++)
        hold_switch(cabinet, keys[i], 8);
    tour(cabinet, "down down down right b down a up up a down a b b b down a up up left");
    cabinet_close(cabinet);
}

static void visit_operator(bool keyboard)
{
    Cabinet *cabinet =
        arcade_open("[cabinet]\ncoins_per_credit = 1\nprice = 50p\nidle_seconds = 1");
    cabinet_note(cabinet, CONDITION_KEYBOARD, keyboard);
    tour(cabinet, "1 coin a a start 90 a 400 start back");
    tour(cabinet, "service down*3 a up up up down a b down down a a right a left right");
    cabinet_tell(cabinet, FACT_DATE, "2027-01-02");
    tour(cabinet, "a right a left b down*3 a a a b down a right a b b down a a b");
    cabinet_note(cabinet, CONDITION_STICK, true);
    tour(cabinet, "a b");
    folder_create("stick");
    scratch_write("stick/cellcade.ini", "livs = 3");
    tour(cabinet, "down a b up a b down a a b down a b down a a b down a b b down a b");
    cabinet_note(cabinet, CONDITION_CARD, true);
    tour(cabinet, "a a b down a b b down*3 a b up*2");
    dashboard_warn(&cabinet->dashboard, WARNING_VOLTAGE,
                   _("Warning: under-voltage. Use a stronger power supply"));
    tour(cabinet, "a b down a b");
    cabinet_close(cabinet);
}

static void visit_wizard_and_attract(void)
{
    Cabinet *cabinet = arcade_open("[cabinet]\nattract_seconds = 20");
    hold_switch(cabinet, "BTN_0", 5);
    hold_switch(cabinet, "BTN_0", 130);
    for (int i = 0; i < 2 * CONTROL_COUNT - 2; i++) {
        hold_switch(cabinet, FORMAT("BTN_%d", i), 8);
        hold_switch(cabinet, "BTN_0", 8);
    }
    watch_until(cabinet, "attract");
    watch(cabinet, built_in_game_count * 2100);
    cabinet_close(cabinet);
}

TEST(no_text_overlaps_or_leaves_its_box_in_any_language)
{
    read_messages();
    messages_translate_by(translate);
    for (language = ENGLISH; language < LANGUAGES; language++) {
        visit_service(false);
        visit_service(true);
        visit_wizard_and_attract();
        visit_devices();
        visit_operator(false);
        visit_operator(true);
        visit_groups();
        visit_programs(false);
        visit_programs(true);
        visit_games();
    }
    assert_int_equal(faults, 0);

    // Most were met, so the tour cannot have missed a whole screen.
    int seen = 0;
    for (int i = 0; i < messages.count; i++)
        seen += ((const Message *)messages.items[i])->seen;
    print_message("%d of %d messages were drawn.\n", seen, messages.count);
    assert_between(seen * 100 / messages.count, 85, 100);
}

TEST(the_check_itself_sees_an_overlap_and_a_word_that_leaves_its_box)
{
    static Frame frame;
    language = ENGLISH;
    faults = mark_count = 0;
    frame_clear(&frame);
    draw_panel(&frame, grid_rect(0, 0, 10, 4), BORDER_LIGHT, WHITE, BLACK);
    label(&frame, slot_from(1, 1, 8), WHITE, "meant");
    assert_int_equal(faults, 0);
    label(&frame, slot_from(5, 1, 4), WHITE, "to");
    assert_int_equal(faults, 1);
    label(&frame, slot_from(5, 2, 8), WHITE, "to fail");
    assert_int_equal(faults, 2);
}
