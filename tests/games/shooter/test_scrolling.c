// The looped background, the long landscape, and the stop for the boss.
#include <stdlib.h>

#include "arena.h"
#include "games/shooter/draw.h"

enum { MARGIN = PIXELS(2) };

// A digest of the cells that a strip puts wholly within the stage, were it moved back by `shift`.
// The order of the cells makes no difference to it.
static uint32_t digest_strip(Table *table, const Scenery *scenery, int strip, int offset, int shift)
{
    Frame *frame = &table->frame;
    frame_clear(frame);
    shooter_draw_strip(scenery, strip, offset, 0, frame);
    const Layer *layer = &frame->layers[frame->layer_count - 1];
    uint32_t digest = 0;
    for (const Cell *cell = frame->cells; cell < frame->cells + frame->cell_count; cell++) {
        int from = max(MARGIN, layer->x + cell->x + shift);
        int to = min(STAGE_WIDTH - MARGIN, layer->x + cell->x + cell->width + shift);
        if (from < to)
            digest +=
                random_at(from + (to << 16), cell->y) * (cell->glyph + cell->ink + cell->paper);
    }
    return digest;
}

// Steps of a pixel less one position reach every pixel and every fraction of one.
TEST(at_every_offset_a_strip_is_its_last_picture_moved_along)
{
    const int step = PIXELS(1) - 1;
    Table *table = open_sea();
    const ShooterContent *content = table->setup.content;
    for (const Scenery *scenery = content->sceneries; scenery < content->sceneries + SCENERY_COUNT;
         scenery++) {
        for (int strip = 0; strip < scenery->strip_count; strip++) {
            int period =
                max(scenery->strips[strip].frames->width, scenery->design->strips[strip].spacing);
            uint32_t shown = 0;
            for (int offset = -step; offset < PIXELS(period + 2); offset += step) {
                uint32_t before = digest_strip(table, scenery, strip, offset, 0);
                assert_int_equal(digest_strip(table, scenery, strip, offset + step, step), before);
                shown |= before;
            }
            assert_int_not_equal(shown, 0);
        }
    }
    table_close(table);
}

static int column_change(const Sprite *sprite, int x)
{
    int change = 0;
    for (int y = 0; y < sprite->height; y++)
        change += sprite_pixel(sprite, x, y) != sprite_pixel(sprite, (x + 1) % sprite->width, y);
    return change;
}

TEST(the_two_ends_of_a_strip_join_as_well_as_any_columns_inside_it)
{
    Table *table = open_sea();
    const ShooterContent *content = table->setup.content;
    for (const Scenery *scenery = content->sceneries; scenery < content->sceneries + SCENERY_COUNT;
         scenery++) {
        unsigned paces[256] = {0};
        int layers = 0;
        for (int strip = 0; strip < scenery->strip_count; strip++) {
            const StripDesign *design = &scenery->design->strips[strip];
            const Sprite *sprite = scenery->strips[strip].frames;
            int roughest = 0;
            for (int x = 0; x + 1 < sprite->width; x++)
                roughest = max(roughest, column_change(sprite, x));
            if (design->spacing == 0)
                assert_between(column_change(sprite, sprite->width - 1), 0, roughest);
            assert_int_equal(sprite->width % 2 + design->spacing % 2, 0);
            assert_between(design->pace, 1, COUNT(paces) - 1);
            layers += paces[design->pace]++ == 0;
        }
        assert_between(layers, 3, MAX_STRIPS);
    }
    table_close(table);
}

static bool same_screen(const Stage *stage, int a, int b)
{
    return memcmp(&stage->heights[FLOOR][a], &stage->heights[FLOOR][b], STAGE_PIXELS_X) == 0 &&
           memcmp(&stage->heights[CEILING][a], &stage->heights[CEILING][b], STAGE_PIXELS_X) == 0;
}

TEST(no_screen_of_a_landscape_comes_again)
{
    Table *table = open_sea();
    const ShooterContent *content = table->setup.content;
    assert_int_equal(content->stages.count, STAGES);
    for (int i = 0; i < content->stages.count; i++) {
        const Stage *stage = content->stages.levels[i];
        assert_int_equal(stage->scenery, i);
        assert_int_equal(stage->boss, i);
        assert_between(stage->cols, 10 * STAGE_COLS, LAND_MAX_COLS);
        for (int a = 0; a < 2 * stage->cols; a += 8)
            for (int b = a + STAGE_PIXELS_X; b + STAGE_PIXELS_X <= 2 * stage->cols; b++)
                assert_false(same_screen(stage, a, b));
    }
    table_close(table);
}

TEST(the_screen_scrolls_whatever_the_player_does)
{
    static const Buttons sticks[] = {0, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP | BUTTON_A};
    for (int i = 0; i < COUNT(sticks); i++) {
        Table *table = open_sea();
        table_hold(table, sticks[i], 199);
        assert_int_equal(((Shooter *)table->state)->scroll, 200 * SCROLL_SPEED);
        table_close(table);
    }
}

TEST(the_scroll_eases_to_a_stop_and_waits_for_the_boss_to_die)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    game->scroll += shooter_scroll_left(game) - STAGE_WIDTH / 2 - 7;
    int slow_ticks = 0;
    for (int speed = SCROLL_SPEED; game->act != ACT_BOSS; speed = game->scroll_speed) {
        assert_int_equal(game->boss.part_count, 0);
        table_tick(table, 0, 0);
        assert_between(game->scroll_speed, speed - 1, speed);
        slow_ticks += game->scroll_speed < SCROLL_SPEED;
    }
    assert_between(slow_ticks, 3 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND);
    while (game->act == ACT_BOSS) {
        assert_int_equal(game->scroll, COLS(game->stage->cols) - STAGE_WIDTH);
        assert_int_equal(table_status(table).stage, 1);
        table_bot_tick(table);
    }
    assert_int_equal(boss_health(&game->boss), 0);
    table_hold(table, 0, CLEARED_TICKS + 1);
    assert_int_equal(table_status(table).stage, 2);
    assert_int_equal(game->scroll, SCROLL_SPEED);
    table_close(table);
}

TEST(the_rock_that_is_drawn_is_the_rock_that_is_hit)
{
    Table *table = open_sea();
    Shooter *game = table->state;
    shooter_begin_stage(game, 2);
    const Stage *stage = game->stage;
    const Scenery *scenery = &game->content->sceneries[stage->scenery];
    const int start = 2 * 470;
    frame_clear(&table->frame);
    game->scroll = PIXELS(start);
    shooter_draw_landscape(&(Drawing){game, game->content, .frame = &table->frame}, (Point){0, 0});

    for (int x = PIXELS(start); x < PIXELS(start) + STAGE_WIDTH; x += PIXELS(1)) {
        int drawn = 0;
        for (const Cell *cell = table->frame.cells;
             cell < table->frame.cells + table->frame.cell_count; cell++) {
            if (x < cell->x || x >= cell->x + cell->width)
                continue;
            if (cell->paper == scenery->palette->of['G'])
                drawn += cell->height;
            else if (cell->ink == scenery->palette->of['G'])
                drawn += PIXELS(__builtin_popcount(cell->glyph & (x == cell->x ? 0x55 : 0xaa)));
        }
        Gap gap = stage_gap(stage, x, x);
        assert_int_equal(drawn, FIELD.height - (gap.bottom - gap.top));
    }
    table_close(table);
}
