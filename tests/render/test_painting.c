#include "base/random.h"
#include "render/computed.h"
#include "render/painter.h"
#include "support/plain_painter.h"
#include "support/testing.h"
#include "ui/label.h"

static Frame frame;

static Surface paint(int width, int height, ScreenOptions options)
{
    Fonts *fonts = fonts_open();
    Painter *painter = painter_new(fonts, layout_fit(width, height, SQUARE_PIXELS, options));
    Surface surface = surface_new(width, height);
    painter_prepare(painter, &frame);
    painter_paint(painter, &surface, 0);
    painter_free(painter);
    fonts_close(fonts);
    return surface;
}

static Colour pixel(const Surface *surface, int x, int y)
{
    return *(Colour *)surface_at(surface, x, y);
}

TEST(the_cell_size_comes_from_the_screen)
{
    static const int sizes[][3] = {{320, 240, 4},    {640, 480, 8},    {1024, 768, 12},
                                   {1280, 1024, 16}, {1920, 1080, 22}, {3840, 2160, 44}};
    for (int i = 0; i < COUNT(sizes); i++) {
        Layout layout = layout_fit(sizes[i][0], sizes[i][1], SQUARE_PIXELS, (ScreenOptions){0});
        assert_int_equal(layout.wide.area.width, STAGE_COLS * sizes[i][2]);
        assert_int_equal(layout.wide.area.height, STAGE_ROWS * 2 * sizes[i][2]);
    }
    assert_int_equal(
        layout_fit(640, 480, SQUARE_PIXELS, (ScreenOptions){.stretch = true}).wide.area.height,
        480);
    assert_true(
        layout_fit(1920, 1080, SQUARE_PIXELS, (ScreenOptions){.overscan_y = 5}).wide.area.y >= 54);
}

TEST(a_rotated_picture_is_the_upright_one_turned)
{
    frame_clear(&frame);
    frame_layer(&frame, LAYER_SCENERY, 77, -33);
    frame_text(&frame, 300, 700, WHITE, RGB(0x203040), "Fg╔▚░街");
    for (int degrees = 90; degrees < 360; degrees += 90) {
        Rect size = rect_rotated((Rect){0, 0, 801, 500}, 801, 500, degrees);
        Surface upright = paint(801, 500, (ScreenOptions){0});
        Surface turned = paint(size.width, size.height, (ScreenOptions){.rotation = degrees});
        for (int i = 0; i < 801 * 500; i++) {
            Rect place = rect_rotated((Rect){i % 801, i / 801, 1, 1}, 801, 500, degrees);
            assert_int_equal(pixel(&turned, place.x, place.y), pixel(&upright, i % 801, i / 801));
        }
        surface_free(&upright);
        surface_free(&turned);
    }
    assert_int_equal(rect_rotated((Rect){0, 0, 1, 1}, 8, 5, 90).x, 4); // top left to top right
}

TEST(a_thing_never_wobbles_against_its_layer)
{
    for (int offset = 0; offset < 256; offset += 13) {
        frame_clear(&frame);
        frame_layer(&frame, LAYER_SCENERY, offset, 0);
        frame_glyph(&frame, 0, 0, U'█', WHITE, NO_COLOUR);
        frame_glyph(&frame, COLS(2) + 100, 0, U'█', WHITE, NO_COLOUR);
        Surface surface = paint(480, 288, (ScreenOptions){0});
        int start = offset * 6 / 256;
        assert_true(pixel(&surface, start + 13, 0) == BLACK &&
                    pixel(&surface, start + 14, 0) == WHITE);
        surface_free(&surface);
    }
}

TEST(a_still_frame_paints_nothing_and_a_small_change_little)
{
    Fonts *fonts = fonts_open();
    Painter *painter = painter_new(fonts, layout_fit(640, 480, SQUARE_PIXELS, (ScreenOptions){0}));
    Surface surface = surface_new(640, 480);
    frame_clear(&frame);
    assert_true(painter_prepare(painter, &frame));
    assert_int_equal(painter_paint(painter, &surface, 0), 640 * 480 * 4);
    assert_false(painter_prepare(painter, &frame));
    assert_int_equal(painter_paint(painter, &surface, 0), 0);
    label(&frame, slot_from(1, 1, 1), WHITE, "x");
    assert_true(painter_prepare(painter, &frame));
    assert_between((int64_t)painter_paint(painter, &surface, 0), 1, 640 * 480 * 4 / 50);
    surface_free(&surface);
    painter_free(painter);
    fonts_close(fonts);
}

TEST(box_lines_meet_their_neighbours_at_every_size)
{
    static const Glyph straight[] = {' ', U'─', U'━', U'═'};
    for (int width = 4; width <= 44; width += 2) {
        for (Glyph glyph = U'┌'; glyph <= U'╰'; glyph++) {
            LineWeight arms[ARM_COUNT];
            Bitmap cell = bitmap_new(width, 2 * width), line = bitmap_new(width, 2 * width);
            assert_true(glyph_arms(glyph, arms) && computed_draw(glyph, &cell));
            computed_draw(straight[arms[ARM_LEFT]], &line);
            for (int y = 0; y < 2 * width && width >= 8; y++)
                assert_int_equal(*bitmap_at(&cell, 0, y), *bitmap_at(&line, 0, y));
            bitmap_free(&cell);
            bitmap_free(&line);
        }
    }
}

static int ink_of(Fonts *fonts, uint32_t character, int width)
{
    Bitmap cell = bitmap_new(width, 16);
    int ink = 0;
    bool found = fonts_draw(fonts, character, &cell);
    for (int i = 0; i < width * 16; i++)
        ink += cell.coverage[i];
    bitmap_free(&cell);
    return found ? ink : -1;
}

TEST(missing_characters_come_from_unifont_and_another_font_can_lead)
{
    Fonts *fonts = fonts_open();
    assert_true(ink_of(fonts, U'ệ', 8) > 0 && ink_of(fonts, U'街', 16) > 0);
    assert_int_equal(ink_of(fonts, 0x10fff0, 8), -1);
    int own = ink_of(fonts, 'A', 8);
    assert_string_equal(fonts_prefer(fonts, "Makefile"), "it is not a TTF, OTF, PCF or BDF font");
    assert_null(fonts_prefer(fonts, "/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"));
    assert_between(ink_of(fonts, 'A', 8), 1, own - 1);
    assert_true(ink_of(fonts, U'街', 16) > 0);
    fonts_close(fonts);
}

static void check_bytes(PixelFormat format, Colour colour, const char *expected)
{
    frame_clear(&frame);
    frame_rect(&frame, WHOLE_STAGE, colour);
    Painter *painter = painter_new(NULL, layout_fit(320, 192, SQUARE_PIXELS, (ScreenOptions){0}));
    Surface surface = surface_new(320, 192);
    surface.format = format;
    painter_prepare(painter, &frame);
    painter_paint(painter, &surface, 0);
    assert_memory_equal(surface_at(&surface, 7, 5), expected, (size_t)format.bytes);
    surface_free(&surface);
    painter_free(painter);
}

TEST(colours_convert_to_sixteen_and_twenty_four_bits)
{
    check_bytes(RGB565, RGB(0xff8008), "\x01\xfc");
    check_bytes((PixelFormat){3, {0, 8}, {8, 8}, {16, 8}}, RGB(0x123456), "\x12\x34\x56");
}

TEST(with_overscan_or_stretch_the_picture_fills_what_is_left_of_any_screen)
{
    static const int shapes[] = {SQUARE_PIXELS, 888, 1066, 166};
    Random random = random_seeded(1, 0);
    for (int round = 0; round < 100000; round++) {
        int width = random_between(&random, 160, round % 2 ? 800 : 4096);
        int height = random_between(&random, 96, round % 2 ? 600 : 2160);
        ScreenOptions options = {.rotation = round / 2 % 4 * 90,
                                 .overscan_x = round % 17 % 16,
                                 .overscan_y = round % 19 % 16};
        options.stretch = round % 5 == 0 || options.overscan_x + options.overscan_y == 0;
        Layout layout = layout_fit(width, height, shapes[width < 640 ? 0 : round / 8 % 4], options);
        int across =
            layout.wide.area.width * 10000 / (layout.width * (100 - 2 * options.overscan_x));
        int down =
            layout.wide.area.height * 10000 / (layout.height * (100 - 2 * options.overscan_y));
        assert_true(across <= 100 && down <= 100);
        assert_between(options.stretch ? min(across, down) : max(across, down), 95, 100);
    }
}

TEST(a_letter_is_the_same_in_a_wide_cell_and_a_narrow_one)
{
    frame_clear(&frame);
    for (int col = 0; col < STAGE_COLS; col++)
        frame_glyph(&frame, COLS(col), 0, 'E', WHITE, NO_COLOUR);
    for (int width = 320; width <= 1920; width += 160) {
        ScreenOptions options = {.overscan_x = 8};
        Layout layout = layout_fit(width, width, SQUARE_PIXELS, options);
        Surface surface = paint(width, width, options);
        for (int col = 1; col < STAGE_COLS; col++)
            for (int y = 0; y < layout.wide.pitch.y / SUBPIXELS; y++)
                assert_memory_equal(
                    surface_at(&surface, layout.wide.area.x + col * layout.wide.pitch.x / SUBPIXELS,
                               layout.wide.area.y + y),
                    surface_at(&surface, layout.wide.area.x, layout.wide.area.y + y),
                    (size_t)layout.wide.pitch.x / SUBPIXELS * 4);
        surface_free(&surface);
    }
}
