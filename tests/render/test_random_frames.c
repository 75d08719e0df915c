// The painter against the plain one, on frames that no game would draw.
#include <uchar.h>

#include "base/random.h"
#include "render/compose.h"
#include "render/painter.h"
#include "support/plain_painter.h"
#include "support/testing.h"

static Frame frame;

static Rect random_area(Random *random)
{
    Rect area;
    area.x = random_between(random, -COLS(20), STAGE_WIDTH);
    area.y = random_between(random, -ROWS(6), STAGE_HEIGHT);
    area.width = random_below(random, STAGE_WIDTH >> random_below(random, 9));
    area.height = random_below(random, STAGE_HEIGHT >> random_below(random, 6));
    return area;
}

static void draw_layer(Random random)
{
    static const char32_t glyphs[] = U"Ag.░▀╬★街\u00a0 ";
    Rect clip = random_area(&random);
    frame_layer(&frame, (LayerRole)random_below(&random, 3), clip.x / 16, clip.y / 16);
    if (random_percent(&random, 30))
        frame_clip(&frame, clip);
    for (int count = random_below(&random, 90); count > 0; count--) {
        Rect area = random_area(&random);
        Colour ink = RGB(random_next(&random)), paper = RGB(random_next(&random));
        int kind = random_below(&random, 2 * COUNT(glyphs));
        Glyph glyph = kind < COUNT(glyphs) - 1 ? glyphs[kind] : GLYPH_OCTANT + (ink & OCTANT_FULL);
        if (random_percent(&random, 15))
            frame_rect(&frame, area, paper);
        else
            frame_glyph(&frame, area.x, area.y, glyph, ink, paper & 1 ? paper : NO_COLOUR);
    }
}

static void draw_frame(const Layout *layout, uint32_t seed)
{
    layout_introduce(layout, &frame);
    frame_clear(&frame);
    for (uint32_t layer = 0; layer < 8; layer++) {
        int turns = (int)(seed % 4);
        if (layer == 2)
            frame_turn_over(&frame, seed / 4 % 2);
        if (layer == 3 && frame.is_upright)
            frame_use_stage(&frame, STAGE_TALL);
        if (layer == 5)
            frame_open_window(&frame, (Window){{COLS(24), ROWS(2), COLS(35), COLS(35)},
                                               {COLS(9), 0, COLS(40), COLS(40)},
                                               turns});
        if (layer == 6)
            frame_open_miniature(&frame, COLS(31), ROWS(9));
        draw_layer(random_seeded(seed, layer));
    }
    frame_close_window(&frame);
}

static void alter_frame(Random *random)
{
    Layer *layer = &frame.layers[random_below(random, frame.layer_count)];
    Cell *cells = frame.cells + layer->first_cell;
    if (layer->cell_count == 0)
        return;
    int index = random_below(random, layer->cell_count);
    Cell chosen = cells[index];
    switch (random_below(random, 7)) {
    case 0:
        layer->x += random_between(random, -200, 200);
        break;
    case 1:
        layer->clip.width = max(0, layer->clip.width - COLS(3));
        break;
    case 2:
        cells[index].x += PIXELS(1);
        break;
    case 3:
        cells[index].paper = RGB(random_next(random));
        break;
    case 4:
        cells[index] = cells[0];
        cells[0] = chosen;
        break;
    case 5:
        layer->cell_count--;
        memmove(cells + index, cells + index + 1,
                (size_t)(layer->cell_count - index) * sizeof(Cell));
        break;
    default:
        frame.layer_count -= random_percent(random, 10) && frame.layer_count > 1;
    }
}

TEST(any_change_reaches_either_buffer_in_any_order)
{
    Fonts *fonts = fonts_open();
    for (uint32_t seed = 0; seed < 4; seed++) {
        ScreenOptions options = {
            .rotation = 90 * (int)seed, .stretch = seed == 1, .overscan_x = seed > 1};
        GlyphCache glyphs = {.fonts = fonts,
                             .layout = layout_fit(491, 333, SQUARE_PIXELS, options)};
        Painter *painter = painter_new(fonts, glyphs.layout);
        Surface buffers[] = {surface_new(491, 333), surface_new(491, 333), surface_new(491, 333)};
        Random random = random_seeded(seed, 100);
        draw_frame(&glyphs.layout, seed);
        for (int step = 0; step < 150; step++) {
            alter_frame(&random);
            painter_prepare(painter, &frame);
            int buffer = random_below(&random, PAINTER_BUFFERS + 1);
            if (buffer == PAINTER_BUFFERS) // neither was free
                continue;
            if (random_percent(&random, 3)) {
                memset(buffers[buffer].pixels, 0x55, 491 * 333 * 4);
                painter_forget(painter);
            }
            painter_paint(painter, &buffers[buffer], buffer);
            plain_paint(&frame, &glyphs, &buffers[PAINTER_BUFFERS]);
            assert_true(surfaces_match(&buffers[buffer], &buffers[PAINTER_BUFFERS]));
        }
        for (int i = 0; i < COUNT(buffers); i++)
            surface_free(&buffers[i]);
        painter_free(painter);
        glyph_cache_clear(&glyphs);
    }
    fonts_close(fonts);
}

TEST(changes_of_colour_and_place_never_cancel_out)
{
    Painter *painter = painter_new(NULL, layout_fit(640, 480, SQUARE_PIXELS, (ScreenOptions){0}));
    for (int step = 1; step < 16; step++) {
        frame_clear(&frame);
        frame_rect(&frame, (Rect){0, 0, COLS(9), 32 * step}, RGB((Colour)step));
        assert_true(painter_prepare(painter, &frame));
    }
    painter_free(painter);
}

TEST(the_order_of_cells_counts_and_so_do_two_moves_that_balance)
{
    Painter *painter = painter_new(NULL, layout_fit(1920, 1080, SQUARE_PIXELS, (ScreenOptions){0}));
    for (int step = 0; step < 12; step++) {
        frame_clear(&frame);
        for (int i = 0; i < 2; i++) {
            int which = (i + step) % 2, x = which ? 3 * 12 * (step / 2) : -12 * (step / 2);
            frame_glyph(&frame, COLS(4) + x, 0, GLYPH_OCTANT + 0x55, which ? WHITE : RGB(0xff0000),
                        NO_COLOUR);
        }
        assert_true(painter_prepare(painter, &frame));
    }
    painter_free(painter);
}

static uint32_t channel_of(Channel channel, uint32_t level)
{
    return (level & 0xff) * 0x101 >> (16 - channel.bits) << channel.shift;
}

static uint32_t pixel_of(PixelFormat format, Colour colour)
{
    return channel_of(format.red, colour >> 16) | channel_of(format.green, colour >> 8) |
           channel_of(format.blue, colour);
}

// The rest of each row must stay as it was.
static void check_converted(const Surface *painted, const Surface *plain, const Layout *layout)
{
    PixelFormat format = painted->format;
    int period = layout->wide.pitch.y / SUBPIXELS / 4, wrong = 0;
    for (int y = 0; y < plain->height; y++) {
        bool dim =
            layout->scanlines && wrap(y - layout->wide.area.y, period) >= period - period / 4;
        for (int x = 0; x < plain->width; x++) {
            Colour colour = colour_mix(*(Colour *)surface_at(plain, x, y), BLACK, dim, 4);
            uint32_t pixel = pixel_of(format, colour) | ~pixel_of(format, WHITE);
            wrong += memcmp(surface_at(painted, x, y), &pixel, (size_t)format.bytes) != 0;
        }
        wrong += *surface_at(painted, plain->width, y) != 0;
    }
    assert_int_equal(wrong, 0);
}

static void check_composer(ComposeBand *compose, GlyphCache *glyphs, PixelFormat format)
{
    const Layout *layout = &glyphs->layout;
    Grid grid = grid_of(layout);
    Surface plain = surface_new(grid.width, grid.height);
    Surface painted = surface_new(grid.width + 1, grid.height);
    painted.format = format;
    Bins *bins = bins_new(grid);
    Bits all[100] = {0};
    assert_true(grid.band_count <= COUNT(all));
    grid_mark(&grid, (Box){0, 0, grid.width, grid.height}, all);
    bins_sort(bins, &frame, glyphs, all);
    for (int band = 0; band < grid.band_count; band++)
        compose(bins, band, all[band], layout, &painted);
    plain_paint(&frame, glyphs, &plain);
    check_converted(&painted, &plain, layout);
    bins_free(bins);
    surface_free(&painted);
    surface_free(&plain);
}

TEST(vectors_of_either_width_paint_every_format_with_and_without_scanlines)
{
    const PixelFormat formats[] = {
        XRGB8888,
        RGB565,
        {2, {10, 5}, {5, 5}, {0, 5}},
        {3, {0, 8}, {8, 8}, {16, 8}},
        {4, {20, 10}, {10, 10}, {0, 10}},
    };
    static const int sizes[][2] = {{1921, 1080}, {643, 401}, {1125, 700}, {8200, 390}};
    Fonts *fonts = fonts_open();
    for (int i = 0; i < 2 * COUNT(formats); i++) {
        const int *size = sizes[i % COUNT(sizes)];
        ScreenOptions options = {.scanlines = i >= COUNT(formats), .stretch = size[0] > 8000};
        GlyphCache glyphs = {.fonts = fonts,
                             .layout = layout_fit(size[0], size[1], SQUARE_PIXELS, options)};
        draw_frame(&glyphs.layout, (uint32_t)i);
        check_composer(compose_narrow, &glyphs, formats[i % COUNT(formats)]);
        if (compose_fastest() != compose_narrow)
            check_composer(compose_fastest(), &glyphs, formats[i % COUNT(formats)]);
        glyph_cache_clear(&glyphs);
    }
    fonts_close(fonts);
}
