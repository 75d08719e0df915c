// The input, screen and sound tests.
#include "shell/widgets.h"

enum { PATIENCE = 4, LEAVE_TICKS = 2 * TICKS_PER_SECOND, IDLE_LEAVE_TICKS = 15 * TICKS_PER_SECOND };
enum { GRID, BARS, WHITE_FIELD, RED_FIELD, GREEN_FIELD, BLUE_FIELD, PATTERNS };

static void input_tick(Shell *shell)
{
    bool holding_b = (shell->pads[0].held | shell->pads[1].held) & BUTTON_B;
    if (shell->idle >= (holding_b ? LEAVE_TICKS : IDLE_LEAVE_TICKS))
        service_return(shell);
}

static void draw_player(const Shell *shell, int player, int col, Frame *frame)
{
    static const struct {
        int col, row;
    } places[CONTROL_COUNT] = {{9, 1},  {9, 3}, {5, 2},  {14, 2}, {22, 2}, {26, 2},
                               {30, 2}, {6, 5}, {14, 5}, {21, 5}, {29, 5}};
    draw_box(frame, grid_rect(col, 6, 36, 7), SOFT, player == 0 ? "Player 1" : "Player 2");
    for (int control = 0; control < CONTROL_COUNT; control++) {
        bool held = shell->pads[player].held >> control & 1;
        draw_tag(frame, col + places[control].col, 6 + places[control].row, held ? NIGHT : SOFT,
                 held ? GOLD : NIGHT, control_names[control]);
    }
}

static void input_draw(const Shell *shell, Frame *frame)
{
    service_draw_backdrop(shell, "Input test", frame);
    draw_player(shell, 0, 3, frame);
    draw_player(shell, 1, 41, frame);
    label(frame, 4, 14, SOFT, "Last pressed");
    label_right(frame, 76, 14, SOFT, "Coins counted: %u", shell->host->books.coins);
    for (int i = 0; i < RAW_LOG_LENGTH; i++) {
        const RawPress *press = &shell->service.raw_log[i];
        if (*press->name)
            label(frame, 4, 15 + i, i == 0 ? BRIGHT : SOFT, "%-22s %-9s %.40s", press->name,
                  press->mapped ? "" : "unmapped", press->device_name);
    }
    draw_hint(shell, "Hold B, or touch nothing for 15 s, to go back",
              "Hold X, or touch nothing for 15 s, to go back", frame);
}

static void count_as_activity(Shell *shell, const RawPress *press)
{
    (void)press;
    shell->idle = 0;
}

static const Screen input_screen = {
    .name = "service", .tick = input_tick, .draw = input_draw, .raw_press = count_as_activity};

void input_test_open(Shell *shell)
{
    shell_show(shell, &input_screen);
}

bool service_tells_players_apart(const Shell *shell)
{
    return shell->screen == &input_screen;
}

static void pattern_tick(Shell *shell)
{
    Buttons pressed = shell_pressed(shell);
    shell_step(shell, &shell->cursor, pressed & CHOOSE_BUTTONS ? 1 : buttons_x(pressed), PATTERNS);
    if (pressed & CANCEL_BUTTONS)
        service_return(shell);
}

static void draw_grid(Frame *frame)
{
    const int line = PIXELS(1) / 2, spacing = PIXELS(16);
    draw_disc(frame, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, 40, SOFT);
    draw_disc(frame, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, 39, BLACK);
    for (int x = spacing; x < STAGE_WIDTH; x += spacing)
        frame_rect(frame, (Rect){x, 0, line, STAGE_HEIGHT}, WHITE);
    for (int y = spacing; y < STAGE_HEIGHT; y += spacing)
        frame_rect(frame, (Rect){0, y, STAGE_WIDTH, line}, WHITE);
    draw_panel(frame, WHOLE_STAGE, BORDER_HEAVY, ALARM, NO_COLOUR);
    draw_tag(frame, MIDDLE, 2, WHITE, BLACK, "▲ TOP");
    draw_tag(frame, MIDDLE, 13, WHITE, BLACK, "All of the red frame should show");
    draw_tag(frame, MIDDLE, 14, SOFT, BLACK, "←→ pattern  B back");
}

static void draw_bars(Frame *frame)
{
    static const Colour bars[] = {WHITE,         RGB(0xffff00), RGB(0x00ffff), RGB(0x00ff00),
                                  RGB(0xff00ff), RGB(0xff0000), RGB(0x0000ff), RGB(0x808080)};
    const int cols = STAGE_COLS / COUNT(bars);
    for (int i = 0; i < COUNT(bars); i++)
        draw_gradient(frame, grid_rect(i * cols, 0, cols, STAGE_ROWS), bars[i], BLACK, STAGE_ROWS);
}

static void pattern_draw(const Shell *shell, Frame *frame)
{
    static const Colour fields[] = {WHITE, RGB(0xff0000), RGB(0x00ff00), RGB(0x0000ff)};
    if (shell->cursor == GRID)
        draw_grid(frame);
    else if (shell->cursor == BARS)
        draw_bars(frame);
    else
        frame_rect(frame, WHOLE_STAGE, fields[shell->cursor - WHITE_FIELD]);
}

void screen_test_open(Shell *shell)
{
    static const Screen screen = {
        .name = "service", .tick = pattern_tick, .draw = pattern_draw, .patience = PATIENCE};
    shell_show(shell, &screen);
}

// Row 0 is the shell's sounds; each game has a row after it.
static const char *const *cue_names_of(int row)
{
    return row == 0 ? shell_cue_names : games[row - 1]->cue_names;
}

static void sound_tick(Shell *shell)
{
    Service *service = &shell->service;
    Buttons pressed = shell_pressed(shell), repeats = shell_repeats(shell);
    if (buttons_y(repeats)) {
        shell->cursor = wrap(shell->cursor + buttons_y(repeats), game_count + 1);
        service->sound = -1;
        service->tune_playing = false;
    }
    int count = 0;
    while (cue_names_of(shell->cursor)[count])
        count++;
    // Before the first cue stands the tune.
    service->sound = wrap(service->sound + 1 + buttons_x(repeats), count + 1) - 1;

    shell->sounds.game = max(0, shell->cursor - 1);
    if (pressed & CHOOSE_BUTTONS && service->sound < 0)
        service->tune_playing = !service->tune_playing;
    else if (pressed & CHOOSE_BUTTONS)
        *(shell->cursor == 0 ? &shell->sounds.shell_cues : &shell->sounds.game_cues) |=
            CUE(service->sound);
    if (service->tune_playing)
        shell->sounds.tune = shell->cursor == 0 ? MENU_TUNE : shell->cursor - 1;
    if (pressed & CANCEL_BUTTONS)
        service_return(shell);
}

static void sound_draw(const Shell *shell, Frame *frame)
{
    const Service *service = &shell->service;
    service_draw_backdrop(shell, "Sound test", frame);
    for (int i = 0; i <= game_count; i++) {
        int row = 7 + i * (game_count < 7 ? 2 : 1);
        bool chosen = i == shell->cursor;
        frame_rect(frame, grid_rect(15, row, 50, 1), chosen ? GOLD : NO_COLOUR);
        label(frame, 16, row, chosen ? NIGHT : BRIGHT, "%s", i == 0 ? "Menu" : games[i - 1]->title);
        if (chosen)
            label_right(frame, 64, row, NIGHT, "◀ %s ▶",
                        service->sound >= 0     ? cue_names_of(i)[service->sound]
                        : service->tune_playing ? "tune, playing"
                                                : "tune");
    }
    draw_hint(shell, "↑↓ game  ←→ sound  A play  B back", "↑↓ game  ←→ sound  Enter play  Esc back",
              frame);
}

void sound_test_open(Shell *shell)
{
    static const Screen screen = {
        .name = "service", .tick = sound_tick, .draw = sound_draw, .patience = PATIENCE};
    shell->service.sound = SOUND_TEST_TONE;
    shell->service.tune_playing = false;
    shell_show(shell, &screen);
}
