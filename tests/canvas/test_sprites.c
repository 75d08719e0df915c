#include "canvas/sheet.h"
#include "support/table.h"
#include "support/testing.h"
#include "ui/label.h"

#define PALETTE "[palette p]\nR ff0000\nG 00ff00\n"

static Frame frame;
static Problems problems;
static Loader loader = {.problems = &problems};

static const Sheet *parse(const char *text)
{
    arena_free(&loader.arena);
    problems.count = 0;
    frame_clear(&frame);
    return sheet_parse(&loader, (TextFile){"art", text});
}

TEST(a_full_cell_of_two_inks_is_one_cell_and_a_flat_run_one_rectangle)
{
    const Sheet *sheet = parse(PALETTE "[sprite s]\nRGRRRR\nRRRRRR\nRRRRRR\nRRRRRR\n");
    sprite_draw(&frame, sheet_sprite(sheet, "s"), 0, 0);
    assert_int_equal(frame.cell_count, 2);
    assert_int_equal(frame.cells[0].glyph, GLYPH_OCTANT + octant_bit(1, 0));
    assert_true(frame.cells[0].ink == RGB(0x00ff00) && frame.cells[0].paper == RGB(0xff0000));
    assert_true(frame.cells[1].glyph == GLYPH_RECTANGLE && frame.cells[1].width == COLS(2));
}

TEST(a_flipped_sprite_of_odd_size_stays_in_its_own_box)
{
    const Sheet *sheet = parse(PALETTE "[sprite s]\nR..\n...\n...\n");
    sprite_draw_styled(&frame, sheet_sprite(sheet, "s"), 0, 0,
                       (SpriteStyle){.flip_x = true, .flip_y = true});
    assert_int_equal(frame.cells[0].glyph, GLYPH_OCTANT + octant_bit(1, 3));
    assert_true(frame.cells[0].x == PIXELS(1) && frame.cells[0].y == -PIXELS(1));
}

TEST(a_mistake_in_a_sheet_names_its_line)
{
    static const char *const cases[][2] = {
        {PALETTE "[sprite s]\nRR\nRX\n", "art:6: 'X' is not in the first palette"},
        {PALETTE "[sprite s]\nRR RR\nRR R\n",
         "art:6: frame 2 is 1 wide here, but 2 in its first row"},
        {"[palette p]\nR red\n", "art:2: a colour is six hex digits, not 'red'"},
        {"[sprite s]\n", "art:1: a sheet begins with [palette NAME]"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        parse(cases[i][0]);
        assert_string_equal(problems.lines[0], cases[i][1]);
    }
}

TEST(a_fade_inside_a_miniature_stays_inside_it)
{
    frame_clear(&frame);
    frame_rect(&frame, WHOLE_STAGE, BLACK);
    frame_open_miniature(&frame, 0, 0);
    frame_fade(&frame, WHITE, 1, 1);
    assert_true(frame.cells[0].paper == BLACK && frame.cells[1].paper == WHITE);
}

TEST(a_terminal_keeps_a_small_actor_and_whole_words)
{
    frame_clear(&frame);
    frame_rect(&frame, WHOLE_STAGE, RGB(0x404080));
    frame_layer(&frame, LAYER_ACTORS, 0, 0);
    frame_rect(&frame, (Rect){PIXELS(1), PIXELS(3), PIXELS(1), PIXELS(1)}, WHITE);
    frame_rect(&frame, (Rect){COLS(2), 0, COLS(7), ROWS(1)}, BLACK);
    label(&frame, slot_from(2, 0, 20), WHITE, "街机 e\u0301x");
    assert_memory_equal(frame_as_text(&frame), "▗ 街机 e\u0301x ", strlen("▗ 街机 e\u0301x "));
}

TEST(a_posed_sprite_paints_exactly_its_picture)
{
    static const uint8_t pixels[] = "AAB\0ACBBAAA\0\0CAA";
    Arena arena = {0};
    Sprite sprite = {.width = 4, .height = 4, .pixels = pixels};
    sprite_cut_patches(&arena, &sprite);
    uint8_t painted[16] = {0};
    for (int i = 0; i < sprite.patch_count; i++) {
        Rect area = sprite_patch_area(&sprite, i, (Pose){{2, 2}, 1, 2});
        for (int at = 0; at < 16; at++)
            if (rect_overlaps(area, (Rect){at % 4, at / 4, 1, 1}))
                painted[15 - at] = sprite.patches[i].ink;
    }
    assert_memory_equal(painted, pixels, sizeof painted);
    arena_free(&arena);
}
