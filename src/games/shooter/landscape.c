// Draws the floor and ceiling straight from their heights, as coats of paint one inside another.
#include "games/shooter/draw.h"

enum {
    SHOWN_COLS = STAGE_COLS + 4,
    ROW_PIXELS = 4,
    CRUST = 2, // pixels
    ROCK = 9,
    PROP_SPACING = 9, // columns
    PROP_SINK = 2,
    MAST_SPACING = 14,
    PLATE_COLS = 10,
};

// The stretch of one side that shows.
typedef struct {
    Frame *frame;
    const Scenery *scenery;
    Side side;
    int from, to; // its columns along the landscape; beyond them its heights are 0
    int first_col, highest;
    uint8_t heights[2 * (SHOWN_COLS + 1)]; // the last column stays 0, to end any run
} Stretch;

// The top of something `size` tall whose base is `height` from the edge of the field, in pixels.
static int top_of(const Stretch *stretch, int height, int size)
{
    return stretch->side == FLOOR ? FIELD_BOTTOM - PIXELS(height + size)
                                  : FIELD_TOP + PIXELS(height);
}

static Glyph slope_glyph(Side side, int left, int right)
{
    static const unsigned columns[SIDE_COUNT][ROW_PIXELS + 1] = {
        [FLOOR] = {0, 0x40, 0x50, 0x54, 0x55}, [CEILING] = {0, 0x01, 0x05, 0x15, 0x55}};
    return GLYPH_OCTANT + (columns[side][left] | columns[side][right] << 1);
}

// Level cells join up into rectangles.
static void paint_row(const Stretch *stretch, int base, int inset, Colour colour)
{
    int run_start = 0, run_fill = 0;
    for (int col = 0; col <= SHOWN_COLS; col++) {
        int left = stretch->heights[2 * col] - inset - base,
            right = stretch->heights[2 * col + 1] - inset - base;
        if (run_fill == 0 ? left <= 0 && right <= 0
                          : run_fill == ROW_PIXELS && left >= ROW_PIXELS && right >= ROW_PIXELS)
            continue;
        left = clamp(left, 0, ROW_PIXELS);
        right = clamp(right, 0, ROW_PIXELS);
        int x = COLS(stretch->first_col + col), fill = left == right ? left : 0;
        if (fill != run_fill && run_fill > 0)
            frame_rect(
                stretch->frame,
                (Rect){run_start, top_of(stretch, base, run_fill), x - run_start, PIXELS(run_fill)},
                colour);
        run_start = fill == run_fill ? run_start : x;
        run_fill = fill;
        if (left != right)
            frame_glyph(stretch->frame, x, top_of(stretch, base, ROW_PIXELS),
                        slope_glyph(stretch->side, left, right), colour, NO_COLOUR);
    }
}

static void paint_coat(const Stretch *stretch, int inset, char ink)
{
    for (int base = 0; base < stretch->highest - inset; base += ROW_PIXELS)
        paint_row(stretch, base, inset, stretch->scenery->palette->of[(int)ink]);
}

static void run_trim(const Stretch *stretch)
{
    const Scenery *scenery = stretch->scenery;
    for (int col = 0; col < SHOWN_COLS; col++) {
        int base = stretch->heights[2 * col] - CRUST - ROW_PIXELS - 1;
        Glyph glyph = scenery->design->trim[wrap(stretch->first_col + col, TEXTURE_GLYPHS)];
        if (base > 0 && stretch->heights[2 * col] == stretch->heights[2 * col + 1])
            frame_glyph(stretch->frame, COLS(stretch->first_col + col),
                        top_of(stretch, base, ROW_PIXELS), glyph,
                        scenery->palette->of[glyph == U'■' ? 'K' : 'J'], NO_COLOUR);
    }
}

static void strew_texture(const Stretch *stretch)
{
    const Scenery *scenery = stretch->scenery;
    for (int col = 0; col < SHOWN_COLS; col++) {
        int height = min(stretch->heights[2 * col], stretch->heights[2 * col + 1]);
        for (int base = 0; base + ROW_PIXELS <= height - ROCK + CRUST; base += ROW_PIXELS) {
            uint32_t luck = random_at(stretch->first_col + col, base + (int)stretch->side);
            if (luck % 6 == 0)
                frame_glyph(stretch->frame, COLS(stretch->first_col + col),
                            top_of(stretch, base, ROW_PIXELS),
                            scenery->design->texture[luck / 6 % TEXTURE_GLYPHS],
                            scenery->palette->of[luck / 64 % 5 ? 'J' : 'K'], NO_COLOUR);
        }
    }
}

static int height_within(const Stretch *stretch, const Stage *stage, int pixel)
{
    bool within = pixel >= 2 * stretch->from && pixel < 2 * stretch->to;
    return within ? stage_height(stage, stretch->side, pixel) : 0;
}

static void plant_props(const Stretch *stretch, const Stage *stage, int spacing)
{
    int first = floor_div(stretch->first_col, spacing);
    for (int slot = first - 1; slot <= first + SHOWN_COLS / spacing + 1; slot++) {
        uint32_t luck = random_at(slot, 100 + (int)stretch->side);
        const Sprite *prop =
            animation_frame(stretch->scenery->props[stretch->side], (int)(luck / 16 % 60));
        int left = 2 * (slot * spacing + (int)(luck % 4));
        int near = height_within(stretch, stage, left + 1);
        int far = height_within(stretch, stage, left + prop->width - 2);
        int base = min(near, far) - PROP_SINK;
        if (luck / 4 % 4 > 0 && base > 0 && max(near, far) - base < 3 * PROP_SINK)
            sprite_draw(stretch->frame, prop, PIXELS(left), top_of(stretch, base, prop->height));
    }
}

// A stripe, seams between the plates, and rows of lights that are level whatever the deck does.
static void plate_hull(const Stretch *stretch)
{
    const Colour *ink = stretch->scenery->palette->of;
    paint_row(stretch, 2 * ROW_PIXELS, CRUST, ink['r']);
    for (int col = 0; col < SHOWN_COLS; col++) {
        int height = min(stretch->heights[2 * col], stretch->heights[2 * col + 1]) - ROCK;
        int along = stretch->first_col + col, place = wrap(along, PLATE_COLS);
        if (place == 0 && height > 0)
            frame_rect(stretch->frame,
                       (Rect){COLS(along), top_of(stretch, 0, height), PIXELS(1), PIXELS(height)},
                       ink['L']);
        for (int base = 3 * ROW_PIXELS;
             base + ROW_PIXELS <= height + CRUST && place % 2 && place > 1 && place < 9;
             base += 2 * ROW_PIXELS)
            frame_glyph(stretch->frame, COLS(along), top_of(stretch, base, ROW_PIXELS),
                        base == 3 * ROW_PIXELS ? U'•' : U'■',
                        ink[random_at(along, base) % 4 ? 'K' : 'L'], NO_COLOUR);
    }
}

// In the open layer, whose origin is the start of the landscape.
static void draw_stretch(Stretch stretch, const Stage *stage)
{
    bool is_hull = stretch.scenery->design == &shooter_warship;
    stretch.first_col = floor_div(frame_visible(stretch.frame).x, COLS(1));
    for (int i = 0; i < 2 * SHOWN_COLS; i++) {
        stretch.heights[i] = (uint8_t)height_within(&stretch, stage, 2 * stretch.first_col + i);
        stretch.highest = max(stretch.highest, stretch.heights[i]);
    }
    plant_props(&stretch, stage, is_hull ? MAST_SPACING : PROP_SPACING);
    paint_coat(&stretch, 0, 'G');
    paint_coat(&stretch, CRUST, 'H');
    paint_coat(&stretch, ROCK, 'I');
    run_trim(&stretch);
    (is_hull ? plate_hull : strew_texture)(&stretch);
}

static void draw_warship(const Drawing *drawing, int from, int to, Point origin)
{
    const Shooter *game = drawing->game;
    const Wreck *wreck = &game->wreck;
    bool sunk = wreck->to == COLS(to);
    if (COLS(from - STAGE_COLS / 2) > game->scroll + STAGE_WIDTH || COLS(to) < game->scroll)
        return;
    frame_layer(drawing->frame, LAYER_SCENERY, origin.x, origin.y + (sunk ? wreck->depth : 0));
    draw_stretch((Stretch){drawing->frame, &drawing->art->warship, FLOOR, from, .to = to},
                 game->stage);
    const Sprite *engines = animation_frame(drawing->art->engines, game->clock / 4);
    sprite_draw(drawing->frame, engines, COLS(from) - PIXELS(engines->width) / 2,
                FIELD_BOTTOM - PIXELS(engines->height));
}

// The floor is rock, but for the legs on which it is a warship's deck.
void shooter_draw_landscape(const Drawing *drawing, Point shake)
{
    const Stage *stage = drawing->game->stage;
    const Point origin = {shake.x - drawing->game->scroll, shake.y};
    Stretch rock = {drawing->frame, &drawing->art->sceneries[stage->scenery], CEILING, -STAGE_COLS,
                    .to = stage->cols + STAGE_COLS};
    frame_layer(drawing->frame, LAYER_SCENERY, origin.x, origin.y);
    draw_stretch(rock, stage);
    rock.side = FLOOR;
    for (int i = 0; i < stage->leg_count; i++) {
        if (stage->legs[i].piece != WARSHIP)
            continue;
        rock.to = stage->legs[i].col;
        draw_stretch(rock, stage);
        rock.from = stage_leg_end(stage, i);
        draw_warship(drawing, rock.to, rock.from, origin);
        frame_layer(drawing->frame, LAYER_SCENERY, origin.x, origin.y);
    }
    rock.to = stage->cols + STAGE_COLS;
    draw_stretch(rock, stage);
}
