// Left alone: a round of title, demo and score table for each game in turn; later, sleep.
#include <string.h>

#include "shell/demo.h"
#include "shell/play.h"
#include "shell/widgets.h"

enum { TITLE, DEMO, SCORES, PHASES };
enum { FADE_TICKS = 20 };

static const int phase_seconds[PHASES] = {5, 24, 6};

static int phase(const Shell *shell)
{
    return shell->attract_step % PHASES;
}

static void begin_step(Shell *shell, int step)
{
    int shown[MAX_GAMES], count = settings_shown_games(&shell->host->settings, shown);
    shell->attract_step = step;
    shell_show(shell, &attract_screen);
    if (phase(shell) != TITLE)
        return;
    int round = step / PHASES, game = shown[round % count],
        mode = round / count % games[game]->mode_count;
    bool offered = game_offers(games[game], shell->host->contents[game], mode);
    demo_start(shell, game, offered ? mode : 0);
}

void attract_open(Shell *shell)
{
    memset(shell->last_initials, 0, sizeof shell->last_initials); // they have gone home
    begin_step(shell, 0);
}

static void wake_on_any_press(Shell *shell)
{
    if (shell_pressed(shell))
        menu_open(shell);
}

static void attract_tick(Shell *shell)
{
    const int steps = 720720 * PHASES; // a multiple of any count of games or modes
    Cues cues = phase(shell) == TITLE ? 0 : match_tick_by_bots(&shell->demo);
    if (shell_setting(shell, SET_ATTRACT_SOUND)) {
        shell->sounds.game = shell->demo.index;
        shell->sounds.game_cues = phase(shell) == DEMO ? cues : 0;
        shell->sounds.tune = phase(shell) == TITLE ? MENU_TUNE : shell->demo.index;
    }
    int length = phase_seconds[phase(shell)] * TICKS_PER_SECOND;
    if (phase(shell) == DEMO && game_has_ended(&shell->demo.status))
        shell->ticks = max(shell->ticks, length - TICKS_PER_SECOND);
    if (shell->ticks >= length)
        begin_step(shell, (shell->attract_step + 1) % steps);
    wake_on_any_press(shell);
}

static void draw_title(const Shell *shell, Frame *frame)
{
    const Game *game = shell->demo.game;
    draw_starfield(shell, game->colour, frame);
    frame_layer(frame, LAYER_ACTORS, 0,
                ease_out(-ROWS(9), 0, shell->ticks, 40) +
                    sine(shell->ticks) * PIXELS(2) / SINE_ONE);
    if (!draw_logo(shell, ROWS(3), frame))
        draw_title_text(shell, 9, GOLD, frame);
    frame_layer(frame, LAYER_ACTORS, ease_out(STAGE_WIDTH, 0, shell->ticks - 30, 40), 0);
    label_centred(frame, MIDDLE, 11, SOFT, "presents");
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(13),
                        banner_style(1, game->colour), game->title);
    label_centred(frame, MIDDLE, 17, BRIGHT, "%s", match_mode(&shell->demo)->blurb);
}

static void draw_scores(const Shell *shell, Frame *frame)
{
    const Match *demo = &shell->demo;
    GameSetup setup = play_usual_setup(shell, demo->index, demo->setup.mode);
    draw_starfield(shell, demo->game->colour, frame);
    frame_layer(frame, LAYER_ACTORS, 0, ease_out(STAGE_HEIGHT, 0, shell->ticks, 40));
    banner_draw_centred(frame, shell->banner, STAGE_WIDTH / 2, ROWS(1),
                        banner_style(1, demo->game->colour), demo->game->title);
    label_centred(frame, MIDDLE, 5, BRIGHT, "Best scores: %s, %s", match_mode(demo)->title,
                  difficulty_names[setup.difficulty]);
    draw_panel(frame, grid_rect(MIDDLE - 16, 6, 32, TABLE_LENGTH + 2), BORDER_ROUND,
               demo->game->colour, PANEL);
    draw_score_table(frame, MIDDLE - 12, 7, 24, play_table(shell, demo->index, &setup));
}

static void attract_draw(const Shell *shell, Frame *frame)
{
    static void (*const draws[PHASES])(const Shell *, Frame *) = {draw_title, demo_draw,
                                                                  draw_scores};
    draws[phase(shell)](shell, frame);
    int from_edge =
        min(shell->ticks, phase_seconds[phase(shell)] * TICKS_PER_SECOND - shell->ticks);
    if (from_edge < FADE_TICKS)
        frame_fade(frame, NIGHT, FADE_TICKS - from_edge, FADE_TICKS);

    // The prompt wanders, so that it cannot burn in.
    frame_layer(frame, LAYER_ACTORS,
                sine((int)(shell->clock / 4 % FULL_TURN)) * COLS(10) / SINE_ONE, 0);
    draw_tag(frame, MIDDLE, phase(shell) == DEMO ? 21 : 20, NIGHT, pulse(shell, GOLD, WHITE),
             start_prompt(shell, 1));
}

const Screen attract_screen = {.name = "attract", .tick = attract_tick, .draw = attract_draw};
const Screen sleep_screen = {.name = "sleep", .tick = wake_on_any_press};
