// The menu: games down the left, the chosen one played by its bot, its modes and its best scores.
#include "base/text.h"
#include "base/utf8.h"
#include "shell/demo.h"
#include "shell/play.h"
#include "shell/widgets.h"

enum { LIST_ROW = 7, ENTRY_ROWS = 3, ENTRIES_SHOWN = 5, LIST_COLS = 26 };
enum {
    PREVIEW_COL = 26,
    PREVIEW_ROW = 7,
    PREVIEW_COLS = STAGE_COLS / 2 + 2,
    PREVIEW_ROWS = STAGE_ROWS / 2 + 2
};
enum { HEAD_START = 200 }; // ticks that a preview runs fast, to get past its quiet opening

static int place_in_list(const Shell *shell, int shown[MAX_GAMES], int *count)
{
    *count = settings_shown_games(&shell->host->settings, shown);
    for (int i = 0; i < *count; i++)
        if (shown[i] == shell->menu.game)
            return i;
    return 0;
}

static bool offers(const Shell *shell, int game, int mode)
{
    return game_offers(games[game], shell->host->contents[game], mode);
}

static void restart_preview(Shell *shell)
{
    demo_start(shell, shell->menu.game, shell->menu.modes[shell->menu.game]);
}

void menu_open(Shell *shell)
{
    play_finish(shell);
    shell->launched = shell->demo_launched = false;
    int shown[MAX_GAMES], count, place = place_in_list(shell, shown, &count);
    shell->menu.game = shown[place];
    shell->menu.slide = ROWS(place * ENTRY_ROWS);
    restart_preview(shell);
    shell_show(shell, &menu_screen);
}

static void steer(Shell *shell)
{
    Menu *menu = &shell->menu;
    int shown[MAX_GAMES], count, place = place_in_list(shell, shown, &count);
    int *mode = &menu->modes[menu->game], across = buttons_x(shell_repeats(shell));
    if (shell_step(shell, &place, buttons_y(shell_repeats(shell)), count)) {
        menu->game = shown[place];
        restart_preview(shell);
    } else if (shell_step(shell, mode, across, games[menu->game]->mode_count)) {
        while (!offers(shell, menu->game, *mode))
            *mode = wrap(*mode + across, games[menu->game]->mode_count);
        if (*mode != shell->demo.setup.mode)
            restart_preview(shell);
    }
    int gap = ROWS(place * ENTRY_ROWS) - menu->slide;
    menu->slide += gap / 3 + sign(gap % 3);
}

static void menu_tick(Shell *shell)
{
    steer(shell);
    for (int turn = 0; turn < (shell->demo.ticks < HEAD_START ? 4 : 1); turn++)
        match_tick_by_bots(&shell->demo);
    if (game_has_ended(&shell->demo.status))
        restart_preview(shell);

    if (shell_pressed(shell) & CHOOSE_BUTTONS) {
        shell_sound(shell, SOUND_SELECT);
        card_open(shell, shell->menu.game, shell->menu.modes[shell->menu.game]);
    } else if (shell_pressed(shell) & BUTTON_BACK && !shell->host->is_service) {
        shell_request(shell, HOST_QUIT);
    }
}

static void draw_list(const Shell *shell, Frame *frame)
{
    int shown[MAX_GAMES], count, place = place_in_list(shell, shown, &count);
    int spare = ROWS((count - ENTRIES_SHOWN) * ENTRY_ROWS);
    int scroll = spare <= 0 ? spare / 2 / ROWS(1) * ROWS(1)
                            : clamp(shell->menu.slide - ROWS(2 * ENTRY_ROWS), 0, spare);
    Colour colour = games[shell->menu.game]->colour;

    Rect window = {0, ROWS(LIST_ROW) - PIXELS(1), COLS(LIST_COLS),
                   ROWS(ENTRIES_SHOWN * ENTRY_ROWS)};
    frame_layer(frame, LAYER_SCENERY, 0, ROWS(LIST_ROW) - scroll);
    frame_clip(frame, window);
    frame_rect(frame, (Rect){0, shell->menu.slide - PIXELS(1), COLS(LIST_COLS), ROWS(ENTRY_ROWS)},
               colour_mix(NIGHT, colour, 1, 3));
    frame_layer(frame, LAYER_ACTORS, 0, ROWS(LIST_ROW) - scroll);
    frame_clip(frame, window);
    for (int i = 0; i < count; i++) {
        const Game *game = games[shown[i]];
        BannerStyle style = banner_style(1, game->colour);
        if (i == place)
            style.top = WHITE;
        else
            style = (BannerStyle){1, colour_mix(NIGHT, game->colour, 3, 5),
                                  colour_mix(NIGHT, game->colour, 2, 5), NO_COLOUR};
        banner_draw(frame, shell->banner, COLS(1), ROWS(i * ENTRY_ROWS), style, game->title);
    }
}

static void draw_modes(const Shell *shell, int row, Frame *frame)
{
    const Game *game = games[shell->menu.game];
    int chosen = shell->menu.modes[shell->menu.game], cols = 0;
    for (int mode = 0; mode < game->mode_count; mode++)
        cols +=
            offers(shell, shell->menu.game, mode) ? utf8_columns(game->modes[mode].title) + 2 : 0;

    const int middle = PREVIEW_COL + PREVIEW_COLS / 2;
    int col = middle - cols / 2;
    if (cols > utf8_columns(game->modes[chosen].title) + 2) {
        label(frame, col - 2, row, game->colour, "◀");
        label(frame, col + cols + 1, row, game->colour, "▶");
    }
    for (int mode = 0; mode < game->mode_count; mode++) {
        int width = utf8_columns(game->modes[mode].title);
        if (!offers(shell, shell->menu.game, mode))
            continue;
        draw_tag(frame, col + 1 + width / 2, row, mode == chosen ? NIGHT : SOFT,
                 mode == chosen ? game->colour : NO_COLOUR, game->modes[mode].title);
        col += width + 2;
    }
    label_centred(frame, middle, row + 1, BRIGHT, "%s", game->modes[chosen].blurb);
}

static void draw_line_up(const Shell *shell, int row, Frame *frame)
{
    int shown[MAX_GAMES], count = settings_shown_games(&shell->host->settings, shown);
    char text[STAGE_COLS * UTF8_MAX] = "";
    for (int i = 0; i < count; i++)
        text_append(text, sizeof text, "%s%s", i > 0 ? " · " : "", games[shown[i]]->title);
    label_centred(frame, MIDDLE, row, SOFT, "%s", text);
}

// One line under the logo. Faults, and a title that the logo cannot spell, take turns there.
static void draw_notice(const Shell *shell, bool title_is_spelt, Frame *frame)
{
    const Host *host = shell->host;
    const int row = LIST_ROW - 1;
    if (service_offers_wizard(shell)) {
        label_centred(frame, MIDDLE, row, ALARM,
                      "Unknown button: hold it down to set up the controls");
        return;
    }

    char problems[STAGE_COLS + 1] = "";
    if (host->problems.count > 0)
        text_append(problems, sizeof problems,
                    "%d problem%s in the set-up: hold ← and B for the service menu",
                    host->problems.count, host->problems.count == 1 ? "" : "s");
    const char *faults[] = {host->device_warning, host->storage_warning, problems};
    int count = 0;
    for (int i = 0; i < COUNT(faults); i++)
        if (*faults[i])
            faults[count++] = faults[i];

    int turn = shell->ticks / (4 * TICKS_PER_SECOND) % max(1, count + !title_is_spelt);
    if (turn < count)
        label_centred(frame, MIDDLE, row, ALARM, "%s", faults[turn]);
    else if (!title_is_spelt)
        draw_title_text(shell, row, GOLD, frame);
    else
        draw_line_up(shell, row, frame);
}

static void menu_draw(const Shell *shell, Frame *frame)
{
    const Game *game = games[shell->menu.game];
    draw_starfield(shell, game->colour, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    bool spelt = draw_logo(shell, PIXELS(2), frame);
    draw_list(shell, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    draw_notice(shell, spelt, frame);

    draw_box(frame, grid_rect(PREVIEW_COL, PREVIEW_ROW, PREVIEW_COLS, PREVIEW_ROWS), game->colour,
             game->title);
    draw_tag(frame, PREVIEW_COL + PREVIEW_COLS / 2, PREVIEW_ROW + PREVIEW_ROWS - 1,
             pulse(shell, SOFT, WHITE), PANEL, start_prompt(shell, 1));
    frame_begin_miniature(frame, COLS(PREVIEW_COL + 1), ROWS(PREVIEW_ROW + 1));
    demo_draw(shell, frame);
    frame_end_miniature(frame);
    draw_modes(shell, PREVIEW_ROW + PREVIEW_ROWS, frame);

    const int col = PREVIEW_COL + PREVIEW_COLS;
    GameSetup setup =
        play_usual_setup(shell, shell->menu.game, shell->menu.modes[shell->menu.game]);
    draw_box(frame, grid_rect(col, PREVIEW_ROW, STAGE_COLS - col, PREVIEW_ROWS), FAINT, NULL);
    draw_tag(frame, (col + STAGE_COLS) / 2, PREVIEW_ROW, GOLD, PANEL, "Best");
    draw_score_table(frame, col + 1, PREVIEW_ROW + 1, STAGE_COLS - col - 2,
                     play_table(shell, shell->menu.game, &setup));
    label_centred(frame, (col + STAGE_COLS) / 2, PREVIEW_ROW + PREVIEW_ROWS - 2, SOFT, "%s",
                  difficulty_names[setup.difficulty]);

    draw_hint(shell,
              service_is_locked(shell)
                  ? "↑↓ game  ←→ mode  A play"
                  : "↑↓ game  ←→ mode  A play   Wrong controls? Hold any one button",
              shell->host->is_service ? "↑↓ game  ←→ mode  Enter play  F2 service"
                                      : "↑↓ game  ←→ mode  Enter play  F2 service  Esc quit",
              frame);
    if (spelt)
        label(frame, 1, LAST_ROW - 1, FAINT, "%s", setting_text(&shell->host->settings, SET_TITLE));
}

const Screen menu_screen = {
    .name = "menu", .tick = menu_tick, .draw = menu_draw, .patience = 1, .has_music = true};
