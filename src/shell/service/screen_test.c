// Test patterns.
#include "shell/service/service.h"

enum { GRID, BARS, WHITE_FIELD, RED_FIELD, GREEN_FIELD, BLUE_FIELD, PATTERNS };

typedef struct {
    Screen screen;
    int pattern;
} ScreenTest;

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Buttons pressed = input_pressed(input);
    output_step(output, &((ScreenTest *)self)->pattern,
                pressed & CHOOSE_BUTTONS ? 1 : buttons_x(pressed), PATTERNS);
    return pressed & CANCEL_BUTTONS ? POP : STAY;
}

static void draw_grid(Frame *frame)
{
    const int line = PIXELS(1) / 2, spacing = PIXELS(16);
    draw_disc(frame, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, 40, theme->soft);
    draw_disc(frame, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, 39, BLACK);
    for (int x = spacing; x < STAGE_WIDTH; x += spacing)
        frame_rect(frame, (Rect){x, 0, line, STAGE_HEIGHT}, WHITE);
    for (int y = spacing; y < STAGE_HEIGHT; y += spacing)
        frame_rect(frame, (Rect){0, y, STAGE_WIDTH, line}, WHITE);
    draw_panel(frame, WHOLE_STAGE, BORDER_HEAVY, RGB(0xff6058), NO_COLOUR);
    draw_tag(frame, slot_across(2, STAGE_COLS), WHITE, BLACK, _("▲ TOP"));
    draw_tag(frame, slot_across(13, STAGE_COLS), WHITE, BLACK,
             _("All of the red frame should show"));
    draw_tag(frame, slot_across(14, STAGE_COLS), theme->soft, BLACK, _("←→ pattern  B back"));
}

static void draw_bars(Frame *frame)
{
    static const Colour bars[] = {WHITE,         RGB(0xffff00), RGB(0x00ffff), RGB(0x00ff00),
                                  RGB(0xff00ff), RGB(0xff0000), RGB(0x0000ff), RGB(0x808080)};
    const int cols = STAGE_COLS / COUNT(bars);
    for (int i = 0; i < COUNT(bars); i++)
        draw_gradient(frame, grid_rect(i * cols, 0, cols, STAGE_ROWS), bars[i], BLACK, STAGE_ROWS);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    static const Colour fields[] = {WHITE, RGB(0xff0000), RGB(0x00ff00), RGB(0x0000ff)};
    (void)view;
    int pattern = ((const ScreenTest *)self)->pattern;
    if (pattern == GRID)
        draw_grid(frame);
    else if (pattern == BARS)
        draw_bars(frame);
    else
        frame_rect(frame, WHOLE_STAGE, fields[pattern - WHITE_FIELD]);
}

Screen *screen_test_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = TEST_PATIENCE};
    (void)data;
    return screen_new(&type, sizeof(ScreenTest));
}
