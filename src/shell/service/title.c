// The cabinet's title, spelt out by stick.
#include <string.h>

#include "base/utf8.h"
#include "shell/decor.h"
#include "shell/service/service.h"

enum { LETTERS = 20, LETTER_COLS = 2, LEFT = MIDDLE_COL - LETTERS * LETTER_COLS / 2, ROW = 15 };

typedef struct {
    Screen screen;
    Setting *setting;
    uint32_t letters[LETTERS]; // padded with spaces
    int cursor;
    bool is_edited;
} Title;

// A letter from the INI that the stick cannot reach stays, until it is changed.
static uint32_t next_letter(uint32_t letter, int step)
{
    static const char alphabet[] = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'&!?-+.:";
    uint32_t capital = character_capital(letter);
    const char *found = capital <= '~' ? strchr(alphabet, (int)capital) : NULL;
    return (
        uint32_t)alphabet[wrap((found ? (int)(found - alphabet) : 0) + step, COUNT(alphabet) - 1)];
}

static const char *spell(const uint32_t *letters, int count, char out[FORMAT_SIZE])
{
    char *end = out;
    for (int i = 0; i < count; i++)
        end += utf8_encode(letters[i], end);
    *end = '\0';
    return text_trim(out);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Title *title = self;
    Buttons pressed = input_pressed(input), stick = input_repeats(input);
    if (pressed & (CHOOSE_BUTTONS | CANCEL_BUTTONS)) {
        if (pressed & CHOOSE_BUTTONS && title->is_edited)
            output->changed[STATE_SETTINGS] = setting_change(
                title->setting, spell(title->letters, LETTERS, (char[FORMAT_SIZE]){0}));
        output_sound(output, pressed & CHOOSE_BUTTONS ? SOUND_SELECT : SOUND_BACK);
        return POP;
    }
    if (!output_step(output, &title->cursor, buttons_x(stick), LETTERS) &&
        (buttons_y(stick) || pressed & BUTTON_C)) {
        uint32_t *letter = &title->letters[title->cursor];
        *letter = pressed & BUTTON_C ? ' ' : next_letter(*letter, -buttons_y(stick));
        title->is_edited = true;
        output_sound(output, SOUND_LETTER);
    }
    return STAY;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Title *title = self;
    char text[FORMAT_SIZE];
    service_draw_backdrop(view, _("Title"), frame);
    draw_heading(view, stage_slot(frame, 8), theme->bright, spell(title->letters, LETTERS, text),
                 frame);
    for (int i = 0; i < LETTERS; i++) {
        int col = LEFT + i * LETTER_COLS;
        bool chosen = i == title->cursor;
        frame_rect(frame, (Rect){COLS(col) - PIXELS(1) / 2, ROWS(ROW), PIXELS(3), ROWS(1)},
                   chosen ? theme->gold : theme->panel);
        label(frame, slot_from(col, ROW, LETTER_COLS), chosen ? theme->night : theme->bright,
              spell(&title->letters[i], 1, text));
    }
    label(frame, slot_from(LEFT + title->cursor * LETTER_COLS, ROW - 1, 1), view_pulse(view), "▲");
    label(frame, slot_from(LEFT + title->cursor * LETTER_COLS, ROW + 1, 1), view_pulse(view), "▼");
    view_draw_footer(view, _("↑↓ letter  ←→ move  C erase  A save  B cancel"),
                     _("↑↓ letter  ←→ move  C erase  Enter save  Esc cancel"), frame);
}

Screen *title_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    Title *title = screen_new(&type, sizeof *title);
    title->setting = &data->settings.items[SET_TITLE];
    const char *text = title->setting->text;
    for (int i = 0; i < LETTERS; i++)
        title->letters[i] = *text ? utf8_next(&text) : ' ';
    return &title->screen;
}
