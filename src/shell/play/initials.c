// Three initials by stick, for both players at once. The score is already saved, unsigned.
#include <string.h>

#include "shell/decor.h"
#include "shell/play/play.h"

enum { BOX_COLS = 36, BOX_ROWS = 13, LETTER_COLS = 10 };

typedef struct {
    char letters[INITIALS + 1];
    int cursor; // INITIALS when done
    int rank;   // 0 for a player with nothing to sign
    Score score;
} Signature;

typedef struct {
    Screen screen;
    Session *session;
    Signature signatures[PLAYERS];
} Initials;

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-!";

static char next_letter(char letter, int step)
{
    return alphabet[wrap((int)(strchr(alphabet, letter) - alphabet) + step, COUNT(alphabet) - 1)];
}

static bool is_signing(const Signature *signature)
{
    return signature->rank > 0 && signature->cursor < INITIALS;
}

// Its rank counts the house's scores.
static Signature signature_for(const CabinetData *data, const ScoreTable *table, Score score)
{
    ScoreTable ranking = ranking_of(data_house(data, score.mode), table);
    int rank = 1;
    while (rank < TABLE_LENGTH && !(ranking.scores[rank - 1].unsigned_by & score.unsigned_by))
        rank++;
    return (Signature){.rank = rank, .score = score};
}

static void enter(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)input;
    Initials *initials = self;
    for (int player = 0; player < PLAYERS; player++) {
        Signature *signature = &initials->signatures[player];
        char *last = initials->session->last_initials[player];
        int rank;
        const ScoreTable *table = scores_unsigned(&initials->session->data->scores, player, &rank);
        if (table)
            *signature = signature_for(initials->session->data, table, table->scores[rank - 1]);
        if (!*last)
            text_copy(last, INITIALS + 1, "AAA");
        text_copy(signature->letters, sizeof signature->letters, last);
    }
    output_sound(output, SOUND_RECORD);
}

static void sign_score(Initials *initials, int player, ShellOutput *output)
{
    Signature *signature = &initials->signatures[player];
    signature->cursor = INITIALS;
    text_copy(initials->session->last_initials[player], INITIALS + 1, signature->letters);
    scores_sign(&initials->session->data->scores, player, signature->letters);
    output->changed[STATE_SCORES] = true;
}

static void edit(Initials *initials, int player, const ShellInput *input, ShellOutput *output)
{
    Signature *signature = &initials->signatures[player];
    Buttons pressed = input->pads[player].pressed;
    int turn = -buttons_y(input->repeats[player]);
    char *letter = &signature->letters[signature->cursor];

    if (pressed & (BUTTON_START | BUTTON_BACK) ||
        (pressed & BUTTON_A && signature->cursor == INITIALS - 1)) {
        sign_score(initials, player, output);
        output_sound(output, SOUND_SELECT);
    } else if (turn != 0) {
        *letter = next_letter(*letter, turn);
        output_sound(output, SOUND_MOVE);
    } else if (pressed & (BUTTON_A | BUTTON_B | BUTTON_LEFT | BUTTON_RIGHT)) {
        signature->cursor = clamp(
            signature->cursor + (pressed & (BUTTON_A | BUTTON_RIGHT) ? 1 : -1), 0, INITIALS - 1);
        output_sound(output, SOUND_LETTER);
    }
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Initials *initials = self;
    session_linger(initials->session, output);
    for (int player = 0; player < PLAYERS && initials->screen.ticks > DEAF_TICKS; player++)
        if (is_signing(&initials->signatures[player]))
            edit(initials, player, input, output);
    return is_signing(&initials->signatures[0]) || is_signing(&initials->signatures[1]) ? STAY
                                                                                        : POP;
}

// Whoever walks away keeps the letters that they changed; untouched ones may be a stranger's.
static void abandon(void *self, ShellOutput *output)
{
    Initials *initials = self;
    for (int player = 0; player < PLAYERS; player++) {
        const Signature *signature = &initials->signatures[player];
        if (is_signing(signature) &&
            (signature->cursor > 0 ||
             strcmp(signature->letters, initials->session->last_initials[player]) != 0))
            sign_score(initials, player, output);
    }
}

static void draw_signature(const Initials *initials, const ShellView *view, int player, Point top,
                           Frame *frame)
{
    static const char *const places[TABLE_LENGTH] = {
        N_("1st place"), N_("2nd place"), N_("3rd place"), N_("4th place"), N_("5th place"),
        N_("6th place"), N_("7th place"), N_("8th place"), N_("9th place"), N_("10th place")};
    const Signature *signature = &initials->signatures[player];
    int middle = top.x;
    Colour colour = initials->session->match.game->colour;
    draw_box(frame, grid_rect(middle - BOX_COLS / 2, top.y, BOX_COLS, BOX_ROWS), colour,
             FORMAT(_("Player %d"), player + 1));
    label(frame, slot_around(middle, top.y + 2, BOX_COLS - 2), theme->gold,
          FORMAT("%s   %s", _(places[signature->rank - 1]),
                 score_text(signature->score.mode->ranks_by_time, signature->score.points,
                            (char[FORMAT_SIZE]){0})));
    label(frame, slot_around(middle, top.y + 1, BOX_COLS - 2), theme->soft,
          _(signature->score.mode->title));

    for (int i = 0; i < INITIALS; i++) {
        int col = middle + (i - 1) * LETTER_COLS;
        char letter = signature->letters[i];
        bool editing = i == signature->cursor;
        Colour ink = editing ? theme->gold : i < signature->cursor ? colour : theme->faint;
        banner(frame, view->banner, slot_around(col, top.y + 5, LETTER_COLS), banner_style(2, ink),
               FORMAT("%c", letter));
        if (editing && initials->screen.ticks > DEAF_TICKS) {
            label(frame, slot_around(col, top.y + 4, 3), view_pulse(view),
                  FORMAT("▲ %c", next_letter(letter, 1)));
            label(frame, slot_around(col, top.y + 10, 3), view_pulse(view),
                  FORMAT("▼ %c", next_letter(letter, -1)));
        }
    }
    draw_tag(frame, slot_around(middle, top.y + 12, BOX_COLS), theme->bright, theme->panel,
             signature->letters);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Initials *initials = self;
    view_draw_match(view, &initials->session->match, false, frame);
    frame_fade(frame, theme->night, 2, 3);
    const Match *match = &initials->session->match;
    bool both = initials->signatures[0].rank > 0 && initials->signatures[1].rank > 0;
    bool shared = view_for_game(view, match, false, frame).face_to_face;
    int top = stage_first_row(frame);
    view_fill_band(frame, top, 7, theme->night);
    draw_heading(view, stage_slot(frame, top + 3), theme->gold, _("HIGH SCORE!"), frame);
    for (int player = 0; player < PLAYERS; player++) {
        bool opposite = shared && match_seat(match, player) == 1;
        int side = !both ? 0 : (shared ? !opposite : player) ? 1 : -1;
        Point at = frame_is_tall(frame) ? (Point){MIDDLE_COL, 7 + 7 * side}
                                        : (Point){MIDDLE_COL + side * (BOX_COLS / 2 + 1), 7};
        Rect box = grid_rect(at.x - BOX_COLS / 2, at.y, BOX_COLS, BOX_ROWS);
        if (opposite)
            frame_open_window(frame, (Window){box, box, 2});
        if (initials->signatures[player].rank > 0)
            draw_signature(initials, view, player, at, frame);
        frame_close_window(frame);
    }
    view_draw_footer(view, _("Enter your initials:  ↑↓ letter  A next  B back  START done"),
                     _("Enter your initials:  ↑↓ letter  Space next  X back  Enter done"), frame);
}

Screen *initials_screen(Session *session)
{
    static const ScreenType type = {"initials",
                                    tick,
                                    draw,
                                    enter,
                                    abandon,
                                    .patience = 1,
                                    .has_music = true,
                                    .shows_match = true,
                                    .faces_both = true};
    Initials *initials = screen_new(&type, sizeof *initials);
    initials->session = session;
    return &initials->screen;
}
