#include <stdlib.h>

#include "base/text.h"
#include "helpers.h"

// All that is painted in one colour, as one box.
static Rect extent_of(const Frame *frame, Colour colour)
{
    int left = STAGE_WIDTH, top = STAGE_HEIGHT, right = 0, bottom = 0;
    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cell_count; cell++) {
        if (cell->paper != colour)
            continue;
        left = min(left, cell->x);
        top = min(top, cell->y);
        right = max(right, cell->x + cell->width);
        bottom = max(bottom, cell->y + cell->height);
    }
    return (Rect){left, top, right - left, bottom - top};
}

static Rect outline_on(Table *table)
{
    return extent_of(table_draw(table), skin_of(game_on(table), &table->view, 0)->of['O']);
}

TEST(both_ends_glide_evenly_from_tile_to_tile)
{
    Table *table = open_classic();
    const int stride = TILE * 7 / TICKS_PER_SECOND;
    Rect before = outline_on(table);
    for (int tick = 0; tick < 40; tick++) {
        table_tick(table, 0, 0);
        Rect now = outline_on(table);
        assert_between(now.x - before.x, stride, stride + 1);
        assert_between(now.x + now.width - before.x - before.width, stride, stride + 1);
        before = now;
    }
    table_close(table);
}

static int thickness_at(Table *table, int tile)
{
    const Frame *frame = table_draw(table);
    Colour outline = skin_of(game_on(table), &table->view, 0)->of['O'];
    Rect spot = {tile_middle(tile).x, tile_middle(tile).y, 1, 1};
    int thickness = 0;
    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cell_count; cell++)
        if (cell->paper == outline &&
            rect_overlaps(spot, (Rect){cell->x, cell->y, cell->width, cell->height}))
            thickness = max(thickness, cell->height);
    return thickness;
}

TEST(a_bulge_stays_where_the_apple_was_swallowed)
{
    Table *table = open_classic();
    snake_on(table, 0)->growth = 9;
    put_apple_ahead(table, 0);
    int meal = game_on(table)->field.apple;
    step(table, 0, 1);
    game_on(table)->field.apple = CORNER;
    step(table, 0, 5);
    assert_int_equal(thickness_at(table, meal + 1), 7 * DOT);
    assert_true(thickness_at(table, meal) > TILE);
    table_close(table);
}

static uint32_t look_of(const Frame *frame, Rect area)
{
    uint32_t look = 0;
    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cell_count; cell++) {
        Rect part = rect_intersection(area, (Rect){cell->x, cell->y, cell->width, cell->height});
        if (part.width > 0 && part.height > 0)
            look = look * 31 + cell->glyph + cell->ink + cell->paper + random_at(part.x, part.y) +
                   random_at(part.width, part.height);
    }
    return look;
}

TEST(the_middle_of_a_long_snake_is_still)
{
    Table *table = open_classic();
    snake_on(table, 0)->growth = 10;
    step(table, 0, 10);
    Point middle = tile_middle(segment_at(snake_on(table, 0), 4).tile);
    Rect area = {middle.x - TILE, middle.y - TILE, 2 * TILE, 2 * TILE};
    uint32_t look = look_of(table_draw(table), area);
    for (int tick = 0; tick < 30; tick++) {
        table_tick(table, 0, 0);
        assert_int_equal(look_of(table_draw(table), area), look);
    }
    table_close(table);
}

TEST(a_calm_crash_does_not_shake)
{
    for (int calm = 0; calm < 2; calm++) {
        Table *table = open_classic();
        table->view.calm = calm;
        step(table, 0, 99);
        int shaken = 0;
        for (int tick = 0; tick < 20; tick++, table_tick(table, 0, 0))
            for (int i = table_draw(table)->layer_count - 1; i >= 0; i--)
                shaken += abs(table->frame.layers[i].x) + abs(table->frame.layers[i].y);
        assert_int_equal(shaken == 0, calm);
        table_close(table);
    }
}

TEST(a_terminal_shows_the_figures_and_leaves_room_for_credits)
{
    static const char *const words[][4] = {
        {"classic", "SCORE 00000", "LENGTH 005", "SPEED  4.5"},
        {"maze", "MAZE 01 The Orchard", "LIVES ♥♥♥·", "APPLES  0/5"},
        {"duel", "◆ 1P 00000", "○ CPU 00000", "2P: PRESS START"},
    };
    for (int mode = 0; mode < COUNT(words); mode++) {
        Table *table = table_open(&snake_game, words[mode][0], 1);
        const char *text = frame_as_text(table_draw(table));
        for (int i = 1; i < COUNT(words[mode]); i++)
            assert_contains(text, words[mode][i]);
        assert_contains(text, "•");
        assert_contains(text, "████"); // walls, which must show without colour
        assert_true(text_ends_with(text, "            \n"));
        table_close(table);
    }
}
