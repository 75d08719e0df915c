// Test patterns.
#include "shell/widgets.h"

enum { GRID, BARS, WHITE_FIELD, RED_FIELD, GREEN_FIELD, BLUE_FIELD, PATTERNS };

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
        .name = "service", .tick = pattern_tick, .draw = pattern_draw, .patience = TEST_PATIENCE};
    shell_show(shell, &screen);
}
