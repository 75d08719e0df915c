// Before play: the control card, with the game's options.
#include "base/text.h"
#include "shell/demo.h"
#include "shell/play.h"
#include "shell/widgets.h"

enum { TOP_ROW = 5, BOX_ROWS = MAX_CARD_LINES + 3, SIDE_COLS = 32 };

static int asked_options(const Shell *shell, int asked[MAX_GAME_OPTIONS])
{
    const Game *game = games[shell->menu.game];
    int count = 0;
    for (int i = 0; i < game->option_count; i++)
        if (game->options[i].asked_in >> shell->choice.mode & 1)
            asked[count++] = i;
    return count;
}

void card_open(Shell *shell, int game, int mode)
{
    shell->choice = play_usual_setup(shell, game, mode);
    if (games[game]->modes[mode].console_habits) {
        demo_start(shell, game, mode);
        shell_show(shell, &start_screen);
    } else {
        shell_show(shell, &card_screen);
    }
}

void card_start_or_leave(Shell *shell)
{
    for (int player = 0; player < PLAYERS; player++)
        if (shell->pads[player].pressed & CHOOSE_BUTTONS && play_buy(shell, player))
            return;
    if (shell_pressed(shell) & CANCEL_BUTTONS) {
        shell_sound(shell, SOUND_BACK);
        menu_open(shell);
    }
}

static void card_tick(Shell *shell)
{
    int asked[MAX_GAME_OPTIONS], count = asked_options(shell, asked);
    if (count > 0 && !shell_step(shell, &shell->cursor, buttons_y(shell_repeats(shell)), count)) {
        const GameOption *option = &games[shell->menu.game]->options[asked[shell->cursor]];
        int *value = &shell->choice.options[asked[shell->cursor]];
        int from_low = *value - option->low;
        shell_step(shell, &from_low, buttons_x(shell_repeats(shell)),
                   option->high - option->low + 1);
        *value = option->low + from_low;
    }
    match_tick_by_bots(&shell->demo);
    card_start_or_leave(shell);
}

static void draw_options(const Shell *shell, const int *asked, int count, int col, Frame *frame)
{
    const Game *game = games[shell->menu.game];
    int spacing = count * 2 < BOX_ROWS - 2 ? 2 : 1;
    for (int i = 0; i < count; i++) {
        const GameOption *option = &game->options[asked[i]];
        int row = TOP_ROW + 2 + i * spacing, value = shell->choice.options[asked[i]];
        bool chosen = i == shell->cursor;
        char text[32] = "";
        if (option->names)
            text_copy(text, sizeof text, option->names[value]);
        else
            text_append(text, sizeof text, "%d", value);
        if (chosen)
            frame_rect(frame, grid_rect(col + 1, row, SIDE_COLS - 2, 1), game->colour);
        label(frame, col + 2, row, chosen ? NIGHT : BRIGHT, "%s", option->title);
        label_right(frame, col + SIDE_COLS - 2, row, chosen ? NIGHT : GOLD,
                    chosen ? "◀ %s ▶" : "%s  ", text);
    }
}

// A control panel, worked by the bot that plays behind the card.
static void draw_panel_in_use(const Shell *shell, int col, int row, Frame *frame)
{
    static const Colour colours[] = {RGB(0xff4858), RGB(0x30a8f8), RGB(0xffd030)};
    Buttons held = shell->demo.bot_pads[0].held;
    int x = COLS(col + 6), y = ROWS(row + 2);
    draw_disc(frame, x, y, 7, NIGHT);
    draw_disc(frame, x + PIXELS(3 * buttons_x(held)), y + PIXELS(2 * buttons_y(held)), 5,
              RGB(0xe03848));
    draw_disc(frame, x + PIXELS(3 * buttons_x(held) - 2), y + PIXELS(2 * buttons_y(held) - 2), 1,
              RGB(0xffb0b0));
    for (int i = 0; i < COUNT(colours); i++) {
        bool down = held >> (CONTROL_A + i) & 1;
        int middle = COLS(col + 17 + 8 * i) + COLS(1) / 2;
        draw_disc(frame, middle, y + PIXELS(2), 6, NIGHT);
        draw_disc(frame, middle, y + PIXELS(2), 5,
                  colour_mix(colours[i], down ? WHITE : NIGHT, 1, down ? 2 : 4));
        frame_glyph(frame, middle - COLS(1) / 2, y, (Glyph)('A' + i), NIGHT, NO_COLOUR);
    }
}

static void card_draw(const Shell *shell, Frame *frame)
{
    const Game *game = games[shell->menu.game];
    const GameMode *mode = &game->modes[shell->choice.mode];
    demo_draw(shell, frame);
    frame_fade(frame, NIGHT, 4, 5);
    frame_rect(frame, grid_rect(0, 0, STAGE_COLS, TOP_ROW), NIGHT);
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, PIXELS(2),
                        banner_style(1, game->colour), game->title);
    label_centred(frame, MIDDLE, TOP_ROW - 1, BRIGHT, "%s: %s", mode->title, mode->blurb);

    int lines = card_length(mode), spacing = lines <= 3 ? 2 : 1;
    draw_box(frame, grid_rect(1, TOP_ROW, CARD_COLS + 4, BOX_ROWS), game->colour, "How to play");
    draw_control_card(frame, 3, TOP_ROW + (lines < MAX_CARD_LINES ? 2 : 1), spacing, mode,
                      game->colour);
    if (lines <= 6)
        draw_panel_in_use(shell, 4, TOP_ROW + 8, frame);
    label(frame, 3, TOP_ROW + BOX_ROWS - 2, SOFT, "%-*s Pause", CARD_CONTROL_COLS, "START");

    int asked[MAX_GAME_OPTIONS], count = asked_options(shell, asked), col = CARD_COLS + 5;
    draw_box(frame, grid_rect(col, TOP_ROW, SIDE_COLS, BOX_ROWS), game->colour,
             count ? "Rules" : "Best scores");
    draw_options(shell, asked, count, col, frame);
    if (count <= 1)
        draw_score_table(frame, col + 5, TOP_ROW + 2 + 2 * count, SIDE_COLS - 10,
                         play_table(shell, shell->menu.game, &shell->choice));

    char prompt[48] = "";
    bool two_credits = shell->choice.players == 2 && shell_setting(shell, SET_COINS_PER_CREDIT) > 0;
    text_append(prompt, sizeof prompt, "%s%s", start_prompt(shell, shell->choice.players),
                two_credits ? ": 2 CREDITS" : "");
    draw_tag(frame, MIDDLE, TOP_ROW + BOX_ROWS + 1, NIGHT, pulse(shell, GOLD, WHITE), prompt);
    draw_hint(shell, "A or START play  B menu",
              shell->choice.players == 2
                  ? "1P arrows, Space X C   2P W A S D, F G H   Enter play  Esc menu"
                  : "A is Space  B is X  C is C  START is Enter  Esc menu",
              frame);
}

const Screen card_screen = {
    .name = "card", .tick = card_tick, .draw = card_draw, .patience = 1, .has_music = true};
