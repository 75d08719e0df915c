#include "ui/notice.h"

#include "base/utf8.h"
#include "ui/boxes.h"

enum { SLIDE_TICKS = 14, HEADLINE_ROWS = 3, MARGIN_COLS = 3 };

// With its border. It is even, so that it lies in the middle.
static Point size_of(const Frame *frame, BannerFont *font, const Notice *notice)
{
    Point size = {0, 2};
    if (notice->headline)
        size = (Point){banner_cols(font, 1, notice->headline), 2 + HEADLINE_ROWS};
    for (int i = 0; i < NOTICE_LINES && notice->lines[i]; i++)
        size = (Point){max(size.x, utf8_columns(notice->lines[i])), size.y + 1};
    size.x = min(size.x + size.x % 2 + 2 * (MARGIN_COLS + 1), stage_cols(frame));
    return size;
}

void notice_draw(Frame *frame, BannerFont *font, Notice notice)
{
    if (notice.ticks <= 0)
        return;
    Point size = size_of(frame, font, &notice);
    Rect stage = frame_stage(frame);
    int edge = notice.row < STAGE_ROWS / 2 ? stage.y - ROWS(size.y) : stage.y + stage.height;
    int y = ease_out(edge, ROWS(notice.row), notice.ticks, SLIDE_TICKS), row = 1;
    frame_layer(frame, LAYER_SCENERY, 0, y);
    if (!notice.open)
        draw_panel(frame, grid_rect(MIDDLE_COL - size.x / 2, 0, size.x, size.y), BORDER_ROUND,
                   notice.colour, theme->night);
    if (notice.headline) {
        frame_layer(frame, LAYER_ACTORS, 0, y);
        banner(frame, font, slot_across(row, size.x),
               (BannerStyle){1, WHITE, notice.colour, notice.open ? theme->night : theme->faint,
                             .drop = 0},
               notice.headline);
        row += HEADLINE_ROWS;
    }
    frame_layer(frame, LAYER_SCENERY, 0, y);
    for (int i = 0; i < NOTICE_LINES && notice.lines[i]; i++)
        draw_tag(frame, slot_across(row + i, size.x + 2), i == 0 ? theme->bright : theme->soft,
                 theme->night, notice.lines[i]);
}
