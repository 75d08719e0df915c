// Three initials by stick, for both players at once. The score is already saved, unsigned.
#include <string.h>

#include "base/text.h"
#include "shell/play.h"
#include "shell/widgets.h"

enum { BOX_COLS = 36, TOP_ROW = 3, LETTER_COLS = 10 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!";

static char next_letter(char letter, int step)
{
    return alphabet[wrap((int)(strchr(alphabet, letter) - alphabet) + step, COUNT(alphabet) - 1)];
}

static bool is_signing(const Signature *signature)
{
    return signature->rank > 0 && signature->cursor < INITIALS;
}

static void sign_score(Shell *shell, int player)
{
    Signature *signature = &shell->signatures[player];
    signature->cursor = INITIALS;
    text_copy(shell->last_initials[player], INITIALS + 1, signature->letters);
    scores_sign(&shell->host->scores, player, signature->letters);
    shell_request(shell, HOST_SAVE_SCORES);
}

static void edit(Shell *shell, int player)
{
    Signature *signature = &shell->signatures[player];
    Buttons pressed = shell->pads[player].pressed;
    int turn = -buttons_y(shell->repeats[player]);
    char *letter = &signature->letters[signature->cursor];

    if (pressed & (BUTTON_START | BUTTON_BACK) ||
        (pressed & BUTTON_A && signature->cursor == INITIALS - 1)) {
        sign_score(shell, player);
        shell_sound(shell, SOUND_SELECT);
    } else if (turn != 0) {
        *letter = next_letter(*letter, turn);
        shell_sound(shell, SOUND_MOVE);
    } else if (pressed & (BUTTON_A | BUTTON_B | BUTTON_LEFT | BUTTON_RIGHT)) {
        signature->cursor = clamp(
            signature->cursor + (pressed & (BUTTON_A | BUTTON_RIGHT) ? 1 : -1), 0, INITIALS - 1);
        shell_sound(shell, SOUND_LETTER);
    }
}

static void initials_tick(Shell *shell)
{
    play_linger(shell);
    for (int player = 0; player < PLAYERS && shell->ticks > DEAF_TICKS; player++)
        if (is_signing(&shell->signatures[player]))
            edit(shell, player);
    if (!is_signing(&shell->signatures[0]) && !is_signing(&shell->signatures[1]))
        result_open(shell, true);
}

// Whoever walks away keeps the letters that they changed; untouched ones may be a stranger's.
static void initials_leave(Shell *shell)
{
    for (int player = 0; player < PLAYERS; player++) {
        const Signature *signature = &shell->signatures[player];
        if (is_signing(signature) &&
            (signature->cursor > 0 ||
             strcmp(signature->letters, shell->last_initials[player]) != 0))
            sign_score(shell, player);
    }
}

static void draw_signature(const Shell *shell, int player, int middle, Frame *frame)
{
    static const char *const endings[] = {"st", "nd", "rd", "th"};
    const Signature *signature = &shell->signatures[player];
    Colour colour = shell->play.game->colour;
    draw_box(frame, grid_rect(middle - BOX_COLS / 2, TOP_ROW + 4, BOX_COLS, 13), colour,
             player == 0 ? "Player 1" : "Player 2");
    label_centred(frame, middle, TOP_ROW + 6, GOLD, "%s: %d%s place   %u", signature->mode,
                  signature->rank, endings[min(signature->rank, 4) - 1], signature->points);

    for (int i = 0; i < INITIALS; i++) {
        int col = middle + (i - 1) * LETTER_COLS;
        const char letter[] = {signature->letters[i], '\0'};
        bool editing = i == signature->cursor;
        Colour ink = editing ? GOLD : i < signature->cursor ? colour : FAINT;
        banner_draw_centred(frame, shell->banner, COLS(col), ROWS(TOP_ROW + 9),
                            banner_style(2, ink), letter);
        if (editing && shell->ticks > DEAF_TICKS) {
            label_centred(frame, col, TOP_ROW + 8, pulse(shell, SOFT, WHITE), "▲ %c",
                          next_letter(*letter, 1));
            label_centred(frame, col, TOP_ROW + 14, pulse(shell, SOFT, WHITE), "▼ %c",
                          next_letter(*letter, -1));
        }
    }
    draw_tag(frame, middle, TOP_ROW + 16, BRIGHT, PANEL, signature->letters);
}

static void initials_draw(const Shell *shell, Frame *frame)
{
    play_draw(shell, frame);
    frame_fade(frame, NIGHT, 2, 3);
    frame_rect(frame, grid_rect(0, 0, STAGE_COLS, TOP_ROW + 4), NIGHT);
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(TOP_ROW), banner_style(1, GOLD),
                        "HIGH SCORE!");
    bool both = shell->signatures[0].rank > 0 && shell->signatures[1].rank > 0;
    for (int player = 0; player < PLAYERS; player++)
        if (shell->signatures[player].rank > 0)
            draw_signature(shell, player,
                           both ? MIDDLE + (2 * player - 1) * (BOX_COLS / 2 + 1) : MIDDLE, frame);
    draw_hint(shell, "Enter your initials:  ↑↓ letter  A next  B back  START done",
              "Enter your initials:  ↑↓ letter  Space next  X back  Enter done", frame);
}

// The score may be from a game that a challenge cut short, and so from another mode.
static Signature find_signature(const Shell *shell, int player)
{
    int rank, game, mode;
    const ScoreTable *table = scores_unsigned(&shell->host->scores, player, &rank);
    if (!table)
        return (Signature){0};
    char name[TABLE_NAME_SIZE], *rest = name;
    text_copy(name, sizeof name, table->name);
    bool known = games_parse(text_word(&rest), &game, &mode);
    return (Signature){.points = table->scores[rank - 1].points,
                       .mode = known ? games[game]->modes[mode].title : "",
                       .rank = rank};
}

void initials_open(Shell *shell)
{
    static const Screen screen = {.name = "initials",
                                  .tick = initials_tick,
                                  .draw = initials_draw,
                                  .patience = 1,
                                  .shows_match = true,
                                  .leave = initials_leave};
    for (int player = 0; player < PLAYERS; player++) {
        Signature *signature = &shell->signatures[player];
        *signature = find_signature(shell, player);
        if (!*shell->last_initials[player])
            text_copy(shell->last_initials[player], INITIALS + 1, "AAA");
        text_copy(signature->letters, sizeof signature->letters, shell->last_initials[player]);
    }
    shell_sound(shell, SOUND_RECORD);
    shell_show(shell, &screen);
}
