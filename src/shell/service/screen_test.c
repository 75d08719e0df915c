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
    Rect stage = frame_stage(frame);
    draw_disc(frame, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, 40, theme->soft);
    draw_disc(frame, STAGE_WIDTH / 2, STAGE_HEIGHT / 2, 39, BLACK);
    for (int x = spacing; x < STAGE_WIDTH; x += spacing)
        frame_rect(frame, (Rect){x, stage.y, line, stage.height}, WHITE);
    for (int y = stage.y + spacing; y < stage.y + stage.height; y += spacing)
        frame_rect(frame, (Rect){stage.x, y, stage.width, line}, WHITE);
    draw_panel(frame, stage, BORDER_HEAVY, RGB(0xff6058), NO_COLOUR);
    draw_tag(frame, stage_slot(frame, stage_first_row(frame) + 2), WHITE, BLACK, _("▲ TOP"));
    draw_tags(frame, stage_slot(frame, 13), WHITE, BLACK, _("All of the red frame should show"));
    draw_tag(frame, stage_slot(frame, 14), theme->soft, BLACK, _("←→ pattern  B back"));
}

static void draw_bars(Frame *frame)
{
    static const Colour bars[] = {WHITE,         RGB(0xffff00), RGB(0x00ffff), RGB(0x00ff00),
                                  RGB(0xff00ff), RGB(0xff0000), RGB(0x0000ff), RGB(0x808080)};
    Rect stage = frame_stage(frame);
    int width = stage.width / COUNT(bars);
    for (int i = 0; i < COUNT(bars); i++)
        draw_gradient(frame, (Rect){stage.x + i * width, stage.y, width, stage.height}, bars[i],
                      BLACK, STAGE_ROWS);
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
        frame_rect(frame, frame_stage(frame), fields[pattern - WHITE_FIELD]);
}

Screen *screen_test_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = TEST_PATIENCE};
    (void)data;
    return screen_new(&type, sizeof(ScreenTest));
}
