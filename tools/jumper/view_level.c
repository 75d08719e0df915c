// Paints the whole of a level as one picture, a screen at a time, folded into strips.
#include "base/text.h"
#include "games/jumper/draw.h"
#include "level_path.h"
#include "support/contact_sheet.h"
#include "support/table.h"

enum { SCREENS_ACROSS = 4, GAP = 8 };

static void draw_screen(Table *table, Point camera)
{
    Jumper *jumper = table->state;
    jumper->play.camera.at = camera;
    Drawing drawing = jumper_drawing(jumper, &table->view, &table->frame);
    frame_clear(&table->frame);
    jumper_draw_world(&drawing);
}

static const char *paint(Table *table, const Level *level, int cell, const char *path)
{
    int width = cell * STAGE_COLS, height = cell * 2 * STAGE_ROWS;
    int across = (level->cols * TILE - 1) / STAGE_WIDTH + 1;
    int down = (level->rows * TILE - 1) / STAGE_HEIGHT + 1, strip = down * height + GAP;
    ContactSheet sheet = contact_sheet_new(min(across, SCREENS_ACROSS) * width,
                                           ((across - 1) / SCREENS_ACROSS + 1) * strip, cell);
    for (int i = 0; i < across * down; i++) {
        int col = i / down, row = i % down;
        draw_screen(table,
                    (Point){col * STAGE_WIDTH, level->rows * TILE - (down - row) * STAGE_HEIGHT});
        contact_sheet_add(&sheet, &table->frame, col % SCREENS_ACROSS * width,
                          col / SCREENS_ACROSS * strip + row * height);
    }
    return contact_sheet_save(&sheet, path);
}

int main(int count, char **words)
{
    int cell = 6;
    if (count < 3 || count > 4 || (count == 4 && !text_to_int(words[3], 2, 22, &cell))) {
        fputs("usage: view_level LEVEL.txt OUT.png [CELL_WIDTH, from 2 to 22]\n", stderr);
        return 2;
    }
    Table *table = table_open(&jumper_game, "adventure", 1);
    const Level *level = level_from_path(words[1], &table->loader.arena);
    const char *error = NULL;
    if (level) {
        Jumper *jumper = table->state;
        jumper_play_start(&jumper->play, level, NORMAL);
        jumper_effects_start(&jumper->effects, &jumper->play, 1);
        error = paint(table, level, cell, words[2]);
    }
    if (error)
        fprintf(stderr, "%s: %s\n", words[2], error);
    table_close(table);
    return level && !error ? 0 : 1;
}
