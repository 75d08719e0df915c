#include "shell/widgets.h"

#include <uchar.h>

#include "base/text.h"
#include "base/utf8.h"
#include "shell/play.h"

enum { STARS = 54, TITLE_COLS = STAGE_COLS - 4 };

Colour pulse(const Shell *shell, Colour low, Colour high)
{
    return colour_mix(low, high, sine((int)(shell->clock % 64) * 4) + SINE_ONE, 2 * SINE_ONE);
}

BannerStyle banner_style(int scale, Colour colour)
{
    return (BannerStyle){scale, colour_mix(colour, WHITE, 2, 3), colour_mix(colour, BLACK, 1, 8),
                         colour_mix(colour, BLACK, 3, 4)};
}

const char *start_prompt(const Shell *shell, int players)
{
    return play_can_pay(shell, players) ? "PRESS START" : "INSERT COIN";
}

void draw_starfield(const Shell *shell, Colour glow, Frame *frame)
{
    draw_gradient(frame, WHOLE_STAGE, NIGHT, colour_mix(NIGHT, glow, 1, 7), 12);
    for (int i = 0; i < STARS; i++) {
        const unsigned span = STAGE_WIDTH + COLS(1);
        uint32_t luck = random_at(i, 0);
        unsigned depth = 1 + (unsigned)i % 3;
        int x = STAGE_WIDTH - (int)((luck % span + shell->clock % span * depth * 7) % span);
        frame_glyph(frame, x, ROWS((int)(luck / span % STAGE_ROWS)), U"·.+"[depth - 1],
                    colour_mix(NIGHT, SOFT, (int)depth + 1, 9), NO_COLOUR);
    }
}

// A wave of colour runs along the letters.
bool draw_logo(const Shell *shell, int y, Frame *frame)
{
    static const Colour rainbow[] = {RGB(0xff4878), RGB(0xff9030), RGB(0xffd830),
                                     RGB(0x48e070), RGB(0x30c8f8), RGB(0xa070ff)};
    const int step = 48, cycle = step * COUNT(rainbow);
    const char *title = setting_text(&shell->host->settings, SET_TITLE);
    bool spelt = banner_can_spell(shell->banner, title) &&
                 banner_width(shell->banner, 1, title) <= COLS(TITLE_COLS);
    const char *text = spelt ? title : "CELLCADE";
    int scale = banner_width(shell->banner, 2, text) <= COLS(TITLE_COLS) ? 2 : 1;

    int x = (STAGE_WIDTH - banner_width(shell->banner, scale, text)) / 2 / COLS(1) * COLS(1);
    for (int i = 0; text[i]; i++) {
        const char letter[] = {text[i], '\0'};
        int phase = wrap(i * 32 - (int)(shell->clock / 4 * 2 % (unsigned)cycle), cycle);
        Colour colour =
            colour_mix(rainbow[phase / step], rainbow[(phase / step + 1) % COUNT(rainbow)],
                       phase % step, step);
        banner_draw(frame, shell->banner, x, y + (scale == 1 ? ROWS(1) : 0),
                    banner_style(scale, colour), letter);
        x += banner_width(shell->banner, scale, letter) + PIXELS(scale);
    }
    return spelt;
}

void draw_title_text(const Shell *shell, int row, Colour colour, Frame *frame)
{
    const char *title = setting_text(&shell->host->settings, SET_TITLE);
    label_centred(frame, MIDDLE, row, colour, "%.*s", utf8_fit(title, TITLE_COLS), title);
}

void draw_tag(Frame *frame, int col, int row, Colour ink, Colour paper, const char *text)
{
    int cols = utf8_columns(text);
    frame_rect(frame, grid_rect(col - cols / 2 - 1, row, cols + 2, 1), paper);
    frame_glyph(frame, COLS(col - cols / 2 - 1), ROWS(row), GLYPH_WORD_SPACE, ink, NO_COLOUR);
    frame_glyph(frame, COLS(col - cols / 2 + cols), ROWS(row), GLYPH_WORD_SPACE, ink, NO_COLOUR);
    label_centred(frame, col, row, ink, "%s", text);
}

void draw_box(Frame *frame, Rect area, Colour colour, const char *heading)
{
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    draw_panel(frame, area, BORDER_ROUND, colour, PANEL);
    if (heading)
        draw_tag(frame, (area.x + area.width / 2) / COLS(1), area.y / ROWS(1), colour, PANEL,
                 heading);
}

void draw_choices(Frame *frame, int row, const char *const *titles, int count, int chosen,
                  Colour colour)
{
    const int gap = 4;
    int col = MIDDLE + gap / 2;
    for (int i = 0; i < count; i++)
        col -= (utf8_columns(titles[i]) + gap) / 2;
    for (int i = 0; i < count; i++) {
        int cols = utf8_columns(titles[i]);
        draw_tag(frame, col + cols / 2, row, i == chosen ? NIGHT : SOFT,
                 i == chosen ? colour : NO_COLOUR, titles[i]);
        if (i == chosen)
            frame_glyph(frame, COLS(col - 2), ROWS(row), U'▶', colour, NO_COLOUR);
        col += cols + gap;
    }
}

void draw_hint(const Shell *shell, const char *for_panel, const char *for_keyboard, Frame *frame)
{
    frame_rect(frame, grid_rect(0, LAST_ROW, STAGE_COLS, 1), NIGHT);
    label(frame, 1, LAST_ROW, SOFT, "%s", shell->host->keyboard_in_use ? for_keyboard : for_panel);
}

void draw_credits(const Shell *shell, Frame *frame)
{
    const Books *books = &shell->host->books;
    int price = play_price(shell);
    char text[48] = "";
    // In attract mode it comes and goes, so that it cannot burn in.
    if ((price == 0 && shell->screen->shows_match) ||
        (shell->screen == &attract_screen && shell->ticks > 5 * TICKS_PER_SECOND))
        return;
    if (price == 0)
        text_copy(text, sizeof text, "FREE PLAY");
    else if (shell->refusal > 0)
        text_copy(text, sizeof text, "INSERT COIN");
    else if (books->odd_coins > 0)
        text_append(text, sizeof text, "CREDIT %u %u/%d", books->credits, books->odd_coins, price);
    else
        text_append(text, sizeof text, "CREDIT %u", books->credits);
    int col = STAGE_COLS - max(utf8_columns(text), min(utf8_columns(text) + 1, CREDITS_COLS));
    label_at(frame, COLS(col), ROWS(LAST_ROW), shell->refusal > 0 ? WHITE : GOLD,
             shell->refusal > 0 ? RGB(0xc02838) : NIGHT, text);
}

static void draw_empty_table(Frame *frame, int middle, int row)
{
    static const char *const cup[] = {"▄██████▄", "▌██████▐", "▀▜████▛▀", "  ▝██▘  ", " ▗▟██▙▖ "};
    for (int i = 0; i < COUNT(cup); i++)
        label_centred(frame, middle, row + 1 + i, colour_mix(GOLD, RGB(0xc07818), i, COUNT(cup)),
                      "%s", cup[i]);
    label_centred(frame, middle, row + 7, BRIGHT, "Be the");
    label_centred(frame, middle, row + 8, BRIGHT, "first!");
}

void draw_score_table(Frame *frame, int col, int row, int cols, const ScoreTable *table)
{
    static const Colour medals[] = {GOLD, BRIGHT, RGB(0xf0a068)};
    bool numbered = cols >= 16;
    if (table->count == 0) {
        draw_empty_table(frame, col + cols / 2, row);
        return;
    }
    for (int i = 0; i < TABLE_LENGTH; i++) {
        const Score *score = &table->scores[i];
        Colour colour = i >= table->count ? FAINT : i < COUNT(medals) ? medals[i] : SOFT;
        if (numbered)
            label_right(frame, col + 2, row + i, colour, "%d", i + 1);
        label(frame, col + (numbered ? 4 : 0), row + i, colour, "%s",
              i < table->count ? score->initials : "···");
        if (!numbered && score->points > 999999)
            label_right(frame, col + cols, row + i, colour,
                        score->points > 99999999 ? "%uM" : "%uK",
                        score->points / (score->points > 99999999 ? 1000000 : 1000));
        else
            label_right(frame, col + cols, row + i, colour, "%u", score->points);
    }
}

int card_length(const GameMode *mode)
{
    int lines = 0;
    while (mode->card[lines].control)
        lines++;
    return lines;
}

void draw_control_card(Frame *frame, int col, int row, int spacing, const GameMode *mode,
                       Colour colour)
{
    for (const CardLine *line = mode->card; line->control; line++, row += spacing) {
        label(frame, col, row, colour, "%s", line->control);
        label(frame, col + CARD_CONTROL_COLS + 1, row, BRIGHT, "%s", line->action);
    }
}
