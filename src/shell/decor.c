#include "shell/decor.h"

#include <uchar.h>

#include "base/random.h"
#include "engine/program.h"
#include "ui/paragraph.h"

enum { STARS = 54, LOGO_COLS = STAGE_COLS - 4 };

void draw_starfield(const ShellView *view, Colour glow, Frame *frame)
{
    Rect stage = frame_stage(frame);
    draw_gradient(frame, stage, theme->night, colour_mix(theme->night, glow, 1, 7), 12);
    for (int i = 0; i < STARS; i++) {
        const unsigned span = (unsigned)(stage.width + COLS(1)),
                       rows = (unsigned)(stage.height / ROWS(1));
        uint32_t luck = random_at(i, 0);
        unsigned depth = 1 + (unsigned)i % 3;
        int x = stage.width - (int)((luck % span + view->clock % span * depth * 7) % span);
        frame_glyph(frame, stage.x + x, stage.y + ROWS((int)(luck / span % rows)),
                    U"·.+"[depth - 1], colour_mix(theme->night, theme->soft, (int)depth + 1, 9),
                    NO_COLOUR);
    }
}

// A wave of colour runs along the letters.
static Colour wave_at(int letter, unsigned clock)
{
    static const Colour rainbow[] = {RGB(0xff4878), RGB(0xff9030), RGB(0xffd830),
                                     RGB(0x48e070), RGB(0x30c8f8), RGB(0xa070ff)};
    const int step = 48, cycle = step * COUNT(rainbow);
    int phase = wrap(letter * 32 - (int)(clock / 4 * 2 % (unsigned)cycle), cycle);
    if (!theme->is_rainbow)
        return colour_mix(theme->gold, theme->bright, sine(phase * FULL_TURN / cycle),
                          2 * SINE_ONE);
    return colour_mix(rainbow[phase / step], rainbow[(phase / step + 1) % COUNT(rainbow)],
                      phase % step, step);
}

// On the tall stage, the letters keep their height and give up width.
bool draw_logo(const ShellView *view, LogoPlace place, int y, Frame *frame)
{
    if (logo_exists(&view->data->logo)) {
        logo_draw(frame, &view->data->logo, place,
                  y - (place == LOGO_POSTER      ? ROWS(2)
                       : place == LOGO_WIDE_MENU ? PIXELS(1)
                                                 : 0));
        return true;
    }
    const char *title = setting_text(&view->data->settings, SET_TITLE);
    bool fits = banner_cols(view->banner, 1, title) <= LOGO_COLS;
    const char *text = fits ? title : "CELLCADE";
    int scale = banner_width(view->banner, 2, text) <= COLS(LOGO_COLS) ? 2 : 1;
    int width = banner_width(view->banner, scale, text), room = COLS(stage_slot(frame, 0).cols);
    int squeeze = width > room ? 100 - 100 * room / width : 0;

    Point at = {(STAGE_WIDTH - width * (100 - squeeze) / 100) / 2 / PIXELS(1) * PIXELS(1),
                y + (scale == 1 ? ROWS(1) : 0)};
    at.x -= squeeze ? 0 : at.x % COLS(1);
    bool lowered = banner_has_accents(view->banner, text);
    for (int i = 0; *text; i++) {
        BannerStyle style = banner_style(scale, wave_at(i, view->clock));
        style.squeeze = squeeze;
        style.lowered = lowered;
        at.x = banner_letter(frame, view->banner, at, style, &text);
    }
    return fits;
}

void draw_heading(const ShellView *view, Slot slot, Colour colour, const char *text, Frame *frame)
{
    banner(frame, view->banner, slot, banner_style(1, colour), text);
}

static void draw_empty_table(Frame *frame, Slot slot)
{
    static const char *const cup[] = {"▄██████▄", "▌██████▐", "▀▜████▛▀", "  ▝██▘  ", " ▗▟██▙▖ "};
    int middle = slot.col + slot.cols / 2;
    for (int i = 0; i < COUNT(cup); i++)
        label(frame, slot_around(middle, slot.row + 1 + i, slot.cols),
              colour_mix(theme->gold, RGB(0xc07818), i, COUNT(cup)), cup[i]);
    paragraph(frame, slot_around(middle, slot.row + 7, slot.cols), 3, theme->bright,
              _("Be the first!"));
}

static void draw_points(Frame *frame, Slot slot, Colour ink, bool by_time, uint32_t points)
{
    if (by_time && slot.cols < 8)
        label(frame, slot, ink, FORMAT("%u:%02u", points / 6000, points / 100 % 60));
    else if (by_time || slot.cols >= 10 || points <= 999999)
        label(frame, slot, ink, score_text(by_time, points, (char[FORMAT_SIZE]){0}));
    else
        label(frame, slot, ink,
              points > 99999999 ? FORMAT("%uM", points / 1000000) : FORMAT("%uK", points / 1000));
}

// Only people win medals.
void draw_score_table(Frame *frame, Slot first_row, int rows, const ScoreTable *table)
{
    const Colour medals[] = {theme->gold, theme->bright, RGB(0xf0a068)};
    int end = first_row.col + first_row.cols,
        name_col = first_row.col + (first_row.cols >= 16 ? 4 : 0);
    if (table->count == 0 && rows >= TABLE_LENGTH - 1)
        draw_empty_table(frame, first_row);
    for (int i = 0; i < min(rows, table->count); i++) {
        const Score *score = &table->scores[i];
        int row = first_row.row + i;
        Colour ink = score->is_house ? colour_mix(theme->soft, theme->faint, i, 2 * TABLE_LENGTH)
                     : i < COUNT(medals) ? medals[i]
                                         : theme->bright;
        if (name_col > first_row.col)
            label(frame, slot_before(first_row.col + 2, row, 2), ink, FORMAT("%d", i + 1));
        label(frame, slot_from(name_col, row, INITIALS), ink, score->initials);
        draw_points(frame, slot_before(end, row, end - name_col - INITIALS - 1), ink,
                    table->by_time, score->points);
    }
}

void draw_time_bought(const ShellView *view, Slot slot, const Program *program, Frame *frame)
{
    enum { RADIUS = 8 };
    Point middle = {COLS(slot.col) + COLS(slot.cols) / 2, ROWS(slot.row + 2) + PIXELS(1)};
    draw_disc(frame, middle.x, middle.y, RADIUS, theme->gold);
    draw_disc(frame, middle.x, middle.y, RADIUS - 1, theme->night);
    for (int hand = 0; hand < 2; hand++) {
        int angle = (int)(view->clock / (hand ? 1 : 12) % FULL_TURN);
        for (int out = 0; out < (hand ? RADIUS - 1 : RADIUS / 2); out++)
            frame_rect(frame,
                       (Rect){middle.x + PIXELS(out) * sine(angle) / SINE_ONE - PIXELS(1) / 2,
                              middle.y - PIXELS(out) * sine(angle + FULL_TURN / 4) / SINE_ONE -
                                  PIXELS(1) / 2,
                              PIXELS(1), PIXELS(1)},
                       hand ? theme->bright : theme->soft);
    }
    slot.row += 6;
    paragraph(frame, slot, 4, theme->bright,
              program->minutes == 0 ? _("No time limit")
                                    : FORMAT(message_plural("%d minute a turn", "%d minutes a turn",
                                                            (unsigned)program->minutes),
                                             program->minutes));
}

int card_length(const GameMode *mode)
{
    int lines = 0;
    while (mode->card[lines].control)
        lines++;
    return lines;
}

void draw_card_line(Frame *frame, int col, int row, CardLine line, Colour control, Colour action)
{
    label(frame, slot_from(col, row, CARD_CONTROL_COLS), control, _(line.control));
    label(frame, slot_from(col + CARD_CONTROL_COLS + 1, row, CARD_ACTION_COLS), action,
          _(line.action));
}

void draw_control_card(Frame *frame, int col, int row, int spacing, const GameMode *mode,
                       Colour colour)
{
    for (const CardLine *line = mode->card; line->control; line++, row += spacing)
        draw_card_line(frame, col, row, *line, colour, theme->bright);
}
