#include "shell/proofreader.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "render/placement.h"
#include "support/arcade.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/language/po_file.h"

typedef enum { LONGER, WIDE } MadeUp;
typedef enum { TERMINAL, LANDSCAPE, UPRIGHT, SCREENS } ScreenKind;

typedef struct {
    const char *english;
    bool seen;
} Message;

static Languages languages;
static Language *language;
static Layout layout;
static Index messages;
static uint64_t gist; // of what a frame says, apart from its figures

static bool speaks_english(void)
{
    return language == languages.items[0];
}

static bool is_made_up(void)
{
    return text_starts_with(language->code, "x");
}

static const char *make_up(const char *english, MadeUp into, char out[FORMAT_SIZE])
{
    *out = '\0';
    int letters = 0;
    for (const char *next = english; *next;) {
        const char *start = next;
        uint32_t character = utf8_next(&next);
        if (character == '%')
            next += strcspn(next, "dus%") + 1;
        if (character > '~' || !isalpha((int)character))
            text_append(out, FORMAT_SIZE, "%.*s", (int)(next - start), start);
        else if (into == LONGER || letters++ % 3 != 2)
            text_append(out, FORMAT_SIZE, into == LONGER ? "ж" : "街");
    }
    for (int i = 0; into == LONGER && i < (utf8_columns(english) * 2 + 4) / 5; i++)
        text_append(out, FORMAT_SIZE, i % 7 == 3 ? " " : "ю");
    return out;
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
static void add_made_up(const char *name, MadeUp kind)
{
    Problems *problems = allocate(1, sizeof *problems);
    PoFile template = po_open((TextFile){"", scratch_read(getenv("CELLCADE_MESSAGES"))}, problems);
    Lines file = {0};
    char text[FORMAT_SIZE];
    for (PoEntry entry; po_next(&template, &entry);) {
        const char *english = entry.parts[PO_ID];
        if (!*english)
            continue;
        if (!index_find(&messages, key_of(english, text)))
            index_add(&messages, text, sizeof(Message));
        lines_add(&file, FORMAT("msgid \"%s\"", english));
        lines_add(&file, FORMAT("msgstr \"%s\"", make_up(english, kind, text)));
    }
    languages_add_owners(&languages, (TextFile){name, lines_text(&file)}, problems);
    problems_print(problems, stderr);
    assert_int_equal(problems->count, 0);
    lines_free(&file);
    po_close(&template);
    free(problems);
}

// What has been drawn of this frame, on the stage or in a miniature.
typedef struct {
    enum { WORDS, PANEL, VEIL } kind;
    Rect area, inside;
    bool miniature;
    int first_cell;
    char text[100];
} Mark;

enum { ROUNDING = 1 }; // pixels

static Mark marks[1024];
static int mark_count, faults;
static const char *whereabouts;

static void complain(const char *what, const char *text, const char *other)
{
    static Index told;
    const char *fault = FORMAT("%s%s: '%s' %s %s", language->code,
                               layout.is_upright ? ", upright" : "", text, what, other);
    faults++;
    if (!index_find(&told, fault) && told.count < 900)
        print_error("%s, at %s\n", *(char **)index_add(&told, fault, sizeof(char *)), whereabouts);
}

static bool contains(Rect outer, Rect inner)
{
    Rect both = rect_intersection(outer, inner);
    return both.width + ROUNDING >= inner.width && both.height + ROUNDING >= inner.height;
}

// In pixels, since an upright screen has two stages, and windows on them.
static Rect on_screen(const Layer *layer, Rect area)
{
    Projection projection = projection_of(layer, &layout);
    Box box = box_intersection(
        project(&projection, (Box){area.x, area.y, area.x + area.width, area.y + area.height}),
        projection.clip);
    return (Rect){box.left, box.top, max(0, box.right - box.left), max(0, box.bottom - box.top)};
}

static Mark *add_mark(const Frame *frame, int kind, Rect area)
{
    assert_true(mark_count < COUNT(marks));
    Rect inside = {area.x + COLS(1), area.y, area.width - COLS(2), area.height};
    marks[mark_count] =
        (Mark){kind, on_screen(frame_top(frame), area), on_screen(frame_top(frame), inside),
               layer_is_miniature(frame_top(frame)), .first_cell = frame->cell_count};
    return &marks[mark_count++];
}

// Words may be put out of sight by a panel, a fade, or a strip right across the stage.
static bool is_covered(const Frame *frame, const Mark *under, Rect where)
{
    for (const Mark *later = under + 1; later < marks + mark_count; later++)
        if (later->kind != WORDS && later->miniature == under->miniature &&
            contains(later->area, where))
            return true;
    for (const Layer *layer = frame->layers; layer <= frame_top(frame); layer++) {
        for (int i = max(layer->first_cell, under->first_cell);
             i < layer->first_cell + layer->cell_count; i++) {
            const Cell *cell = &frame->cells[i];
            if (cell->width >= COLS(TALL_COLS - 2) &&
                contains(on_screen(layer, (Rect){cell->x, cell->y, cell->width, cell->height}),
                         where))
                return true;
        }
    }
    return false;
}

static void check_against_earlier(const Frame *frame, Rect area, const char *text)
{
    bool boxed = false;
    for (const Mark *mark = marks + mark_count - 1; mark >= marks; mark--) {
        Rect both = rect_intersection(mark->area, area);
        if (mark->miniature != layer_is_miniature(frame_top(frame)) || both.width <= ROUNDING ||
            both.height <= ROUNDING || is_covered(frame, mark, both))
            continue;
        if (mark->kind == WORDS)
            complain("overlaps", text, mark->text);
        else if (mark->kind == PANEL && !boxed && !contains(mark->inside, area))
            complain("leaves", text, "its box");
        boxed |= mark->kind == PANEL;
    }
}

// Names that are the owner's, the players' or the machine's own.
static bool is_english(const char *text)
{
    static const char *const names[] = {
        "ellcade", "[display]", "[section]", "'lives'", " game ", "First", "Second",
        "AAA",     "test.ini",  "test_tone", "BTN_",    "KEY_",   "Stick", "English",
        "normal",  "CPU",       ".zip",      ".csv",    ".update"};
    for (int i = 0; i < COUNT(names); i++)
        if (strstr(text, names[i]))
            return false;
    for (; *text; text++)
        if (isalpha((uint8_t)text[0]) && isalpha((uint8_t)text[1]))
            return true;
    return false;
}

static bool names_a_language(const char *text)
{
    return languages_find(&languages, text_trim(FORMAT("%s", text))) != NULL;
}

static void check_words(const Frame *frame, int first_cell, Slot slot, const char *text)
{
    for (const char *next = text; *next; next++)
        gist = isdigit((uint8_t)*next) ? gist * 3 : gist * 31 + (uint8_t)*next;
    if (is_made_up() && is_english(text) && !names_a_language(text))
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
    if (frame_top(frame)->x == 0 &&
        (COLS(slot.col) < frame_stage(frame).x ||
         COLS(slot.col + slot.cols) > frame_stage(frame).x + frame_stage(frame).width))
        complain("leaves", text, "the stage");
    Rect area = {least.x, least.y, most.x - least.x, most.y - least.y};
    check_against_earlier(frame, on_screen(frame_top(frame), area), text);
    utf8_copy_printable(add_mark(frame, WORDS, area)->text, sizeof marks->text, text);
}

// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(label_aged) __real_label_aged, __wrap_label_aged;
__typeof__(banner) __real_banner, __wrap_banner;
__typeof__(draw_panel) __real_draw_panel, __wrap_draw_panel;
__typeof__(frame_fade) __real_frame_fade, __wrap_frame_fade;
__typeof__(messages_use) __real_messages_use, __wrap_messages_use;
__typeof__(phrasebook_find) __real_phrasebook_find, __wrap_phrasebook_find;

void __wrap_label_aged(Frame *frame, Slot slot, Colour ink, const char *text, unsigned age)
{
    int first_cell = frame->cell_count;
    __real_label_aged(frame, slot, ink, text, age);
    bool is_owners =
        strstr(text, "test.ini") || strstr(text, "too long") || strstr(text, "cellcade.ini:");
    if (!is_made_up() && utf8_columns(text) > slot.cols && !is_owners)
        complain("has to roll", text, FORMAT("in %d columns", slot.cols));
    check_words(frame, first_cell, slot, text);
}

void __wrap_banner(Frame *frame, BannerFont *font, Slot slot, BannerStyle style, const char *text)
{
    int first_cell = frame->cell_count, marks_before = mark_count;
    __real_banner(frame, font, slot, style, text);
    if (mark_count == marks_before)
        check_words(frame, first_cell, slot, text);
    else if (speaks_english())
        complain("is too wide", text, "for a banner in English");
}

void __wrap_draw_panel(Frame *frame, Rect area, BorderStyle style, Colour border, Colour fill)
{
    __real_draw_panel(frame, area, style, border, fill);
    add_mark(frame, PANEL, area);
}

void __wrap_frame_fade(Frame *frame, Colour colour, int part, int whole)
{
    __real_frame_fade(frame, colour, part, whole);
    if (2 * part >= whole)
        add_mark(frame, VEIL, WHOLE_STAGE)->area = (Rect){0, 0, layout.width, layout.height};
}

void __wrap_messages_use(const Phrasebook *book)
{
    __real_messages_use(book ? language_phrasebook(language) : NULL);
}

const char *__wrap_phrasebook_find(const Phrasebook *book, const char *english, unsigned count)
{
    Message *message = language == languages.items[1]
                           ? index_find(&messages, key_of(english, (char[FORMAT_SIZE]){0}))
                           : NULL;
    if (message)
        message->seen = true;
    return __real_phrasebook_find(book, english, count);
}
// NOLINTEND(bugprone-reserved-identifier)

static void look_in(Cabinet *cabinet, int tongue, ScreenKind screen)
{
    language = languages.items[tongue];
    mark_count = 0;
    gist = screen;
    assert_int_equal(cabinet_draw(cabinet, screen == TERMINAL ? NULL : &layout)->dropped, 0);
}

// The other languages are needed only when the screen says something new.
void proofread(Cabinet *cabinet)
{
    static Index said;
    whereabouts = FORMAT("tick %u of '%s'", cabinet->ticks, arcade_screen(cabinet));
    // The last leaves the sticks unturned.
    for (int screen = SCREENS - 1; screen >= 0; screen--) {
        layout = screen == UPRIGHT ? layout_fit(1080, 1920, SQUARE_PIXELS, (ScreenOptions){0})
                                   : layout_fit(1920, 1440, SQUARE_PIXELS, (ScreenOptions){0});
        look_in(cabinet, 0, (ScreenKind)screen);
        const char *key = FORMAT("%llx", (unsigned long long)gist);
        if (index_find(&said, key))
            continue;
        index_add(&said, key, sizeof(char *));
        for (int tongue = 1; tongue < languages.count; tongue++)
            look_in(cabinet, tongue, (ScreenKind)screen);
    }
    whereabouts = "";
}

void proofreader_begin(void)
{
    if (languages.count == 0) {
        languages_add_built_in(&languages);
        add_made_up("xl.po", LONGER);
        add_made_up("xw.po", WIDE);
    }
    language = languages.items[0];
    layout = layout_fit(640, 384, SQUARE_PIXELS, (ScreenOptions){0});
    faults = mark_count = 0;
}

int proofreader_faults(void)
{
    return faults;
}

int proofreader_percent_seen(void)
{
    int seen = 0;
    for (int i = 0; i < messages.count; i++) {
        const Message *message = messages.items[i];
        seen += message->seen;
        if (!message->seen && getenv("UNSEEN"))
            print_message("unseen: %s\n", message->english);
    }
    print_message("%d of %d messages were drawn.\n", seen, messages.count);
    return seen * 100 / messages.count;
}
