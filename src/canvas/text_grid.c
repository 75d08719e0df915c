#include "canvas/text_grid.h"

#include "base/utf8.h"

static void draw_cell(const GridCell *cell, Rect area, Frame *frame)
{
    Colour paper = cell->paper == BLACK ? NO_COLOUR : cell->paper;
    if (cell->glyph == ' ')
        frame_rect(frame, area, paper);
    if (cell->glyph <= ' ')
        return;
    Rect whole = area;
    whole.width *= cell->glyph > '~' && character_columns(cell->glyph) == 2 ? 2 : 1;
    frame_glyph_sized(frame, whole, cell->glyph, cell->ink, paper);
    if (cell->mark)
        frame_glyph_sized(frame, area, cell->mark, cell->ink, NO_COLOUR);
}

static int first_shown(int cursor, int count, int room)
{
    return count <= room ? (count - room) / 2 : clamp(cursor + 1 - room, 0, count - room);
}

void text_grid_draw(const TextGrid *grid, Frame *frame)
{
    Point size = {COLS(1), ROWS(1)};
    Point corner = {-COLS(first_shown(grid->cursor.x, grid->cols, STAGE_COLS)),
                    -ROWS(first_shown(grid->cursor.y, grid->rows, STAGE_ROWS))};
    if (!frame->is_text && grid->cols > STAGE_COLS) {
        size.x = STAGE_WIDTH / grid->cols;
        corner.x = 0;
    }
    if (!frame->is_text && grid->rows > STAGE_ROWS) {
        size.y = STAGE_HEIGHT / grid->rows;
        corner.y = 0;
    }
    frame_layer(frame, LAYER_SCENERY, corner.x, corner.y);
    for (int i = 0; i < grid->cols * grid->rows; i++)
        draw_cell(&grid->cells[i],
                  (Rect){i % grid->cols * size.x, i / grid->cols * size.y, size.x, size.y}, frame);
    if (grid->shows_cursor && !frame->is_text)
        frame_rect(frame,
                   (Rect){grid->cursor.x * size.x, grid->cursor.y * size.y + size.y * 7 / 8, size.x,
                          size.y / 8},
                   RGB(0xc0c0c0));
}
