// Whatever is pressed, under whatever rules, a well stays sound and can be drawn.
#include "fixture.h"

static void check_side(const Side *side)
{
    const Well *well = &side->well;
    for (int y = 0, height = well_height(well); y < height; y++) {
        unsigned tiles = 0;
        for (int x = 0; x < WELL_COLS; x++)
            tiles |= (unsigned)(well->tiles[y][x] != NOTHING) << x;
        assert_true(tiles == well->rows[y] && tiles != FULL_ROW);
    }
    Point spots[PIECE_BOX * PIECE_BOX];
    for (int i = side_has_piece(side) ? piece_spots(side->flight.piece, spots) : 0; i-- > 0;)
        assert_false(well_is_solid(well, spots[i].x, spots[i].y));
}

static void start_at_random(Table *table, Random *random)
{
    int mode = random_below(random, blocks_game.mode_count);
    table->setup =
        game_standard_setup(&blocks_game, table->setup.content, mode, random_next(random));
    table->setup.difficulty = (Difficulty)random_below(random, DIFFICULTY_COUNT);
    table->setup.swapped = random_percent(random, 50);
    table->view.calm = random_percent(random, 50);
    table->view.colour_blind = random_percent(random, 50);
    for (int i = 0; i < blocks_game.option_count; i++)
        table->setup.options[i] =
            random_between(random, blocks_game.options[i].low, blocks_game.options[i].high);
    table_start(table);
}

// Random play seldom clears a line or lasts until an item, so both are put in its way.
static void tempt(Side *side, Random *random)
{
    if (side->phase != SIDE_WAITING || side->pause != 1)
        return;
    if (random_percent(random, 30))
        side->dealer.next[0] = (Kind)random_between(random, ITEM_SATELLITE, ITEM_FORKLIFT);
    if (well_height(&side->well) < 6)
        well_raise(&side->well, 3, random_between(random, 3, 6));
}

static void press_at_random(Pad *pad, Random *random)
{
    pad->pressed = pad->released = 0;
    while (random_percent(random, 35)) {
        Control control = (Control)random_below(random, CONTROL_START);
        pad_apply(pad, control, random_percent(random, 30));
    }
}

TEST(random_presses_never_break_a_well)
{
    Table *table = table_open(&blocks_game, "marathon", 1);
    Blocks *blocks = table->state;
    Random random = random_seeded(2, 0);
    Cues cues = 0;
    for (int tick = 0; tick < 150000; tick++) {
        if (blocks->phase == MATCH_OVER && blocks->phase_ticks > 60)
            start_at_random(table, &random);
        for (int seat = 0; seat < blocks->side_count; seat++) {
            tempt(&blocks->sides[seat], &random);
            press_at_random(&table->pads[seat], &random);
        }
        cues |= blocks_game.tick(blocks, table->pads);
        for (int seat = 0; seat < blocks->side_count; seat++)
            check_side(&blocks->sides[seat]);
        if (tick % 97 == 0)
            assert_int_equal(table_draw(table)->dropped, 0);
    }
    static const int exercised[] = {CUE_CLEAR, CUE_SPIN,   CUE_RISE, CUE_SATELLITE, CUE_BIRD,
                                    CUE_CRUSH, CUE_ATTACK, CUE_BOMB, CUE_FORKLIFT,  CUE_WIN};
    for (int i = 0; i < COUNT(exercised); i++)
        assert_true(cues & CUE(exercised[i]));
    table_close(table);
}
