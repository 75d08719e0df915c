// Lays frames of a game, played by its bot, side by side in one picture, for judging art and
// motion.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "render/text_screen.h"
#include "support/catalogue.h"
#include "support/contact_sheet.h"
#include "support/table.h"

enum { SEED, FROM, STEP, FRAMES, ACROSS, CELL, PLAYER_COUNT, TERMINAL, TEXT, SETTING_COUNT };

static const char *const names[] = {"seed", "from",    "step",     "frames", "across",
                                    "cell", "players", "terminal", "text",   NULL};
static const char usage[] =
    "usage: filmstrip ID[:MODE] OUT.png [NAME=NUMBER]...\n"
    "  seed=1 players=1  from=0 (first tick)  step=1 (ticks between frames)\n"
    "  frames=6 across=2  cell=8 (its width; 22 is 1080p)  terminal=0 (1: as a terminal shows "
    "it)\n"
    "  text=0 (1: with look = text)\n";

static void reduce_to_terminal(Frame *frame)
{
    static TextScreen screen;
    text_screen_compose(&screen, frame);
    frame_clear(frame);
    for (int row = 0; row < STAGE_ROWS; row++)
        for (int col = 0; col < STAGE_COLS; col++)
            frame_glyph(frame, COLS(col), ROWS(row), screen.cells[row][col].glyph,
                        screen.cells[row][col].ink, screen.cells[row][col].paper);
}

static const char *shoot(Table *table, const int *settings, const char *path)
{
    const int gap = 4, across = clamp(settings[ACROSS], 1, settings[FRAMES]);
    int width = settings[CELL] * STAGE_COLS, height = settings[CELL] * 2 * STAGE_ROWS;
    ContactSheet sheet = contact_sheet_new(
        across * (width + gap), (settings[FRAMES] + across - 1) / across * (height + gap),
        settings[CELL]);

    for (int i = 0; i < settings[FRAMES]; i++) {
        while (table->ticks < settings[FROM] + i * settings[STEP])
            table_bot_tick(table);
        table_draw(table);
        printf("tick %d: %d cells, score %u\n", table->ticks, table->frame.cell_count,
               table_status(table).seats[0].score);
        if (settings[TERMINAL])
            reduce_to_terminal(&table->frame);
        contact_sheet_add(&sheet, &table->frame, i % across * (width + gap),
                          i / across * (height + gap));
    }
    return contact_sheet_save(&sheet, path);
}

int main(int count, char **words)
{
    int settings[SETTING_COUNT] = {[SEED] = 1, [STEP] = 1, [FRAMES] = 6, [ACROSS] = 2, [CELL] = 8};
    Choice choice = catalogue_choose(usual_catalogue(), count >= 3 ? words[1] : "");
    bool understood = choice.entry != NULL;
    for (int i = 3; i < count && understood; i++) {
        char *value = words[i];
        int setting = text_index(names, text_field(&value, '='));
        understood = setting >= 0 && value && text_to_int(value, 0, INT32_MAX, &settings[setting]);
    }
    if (!understood || settings[FRAMES] < 1 || settings[CELL] < 2) {
        fputs(usage, stderr);
        return 2;
    }

    Table *table = table_open(choice.entry->game, choice.entry->game->modes[choice.mode].id,
                              (uint32_t)settings[SEED]);
    table->setup.players = clamp(settings[PLAYER_COUNT], table->setup.players, PLAYERS);
    table->view.in_characters = settings[TEXT];
    table_start(table);
    const char *error = shoot(table, settings, words[2]);
    table_close(table);
    if (error)
        fprintf(stderr, "%s: %s\n", words[2], error);
    return error ? 1 : 0;
}
