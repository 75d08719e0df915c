// What fills the spare parts of a screen.
#include "base/text.h"
#include "support/arcade.h"
#include "support/testing.h"

// The ASCII text that lies wholly above the stage, or wholly below it, without its spaces.
static const char *text_outside(const Frame *frame, bool above)
{
    static char text[2048];
    *text = '\0';
    for (const Layer *layer = frame->layers; layer < frame->layers + frame->layer_count; layer++) {
        const Cell *cells = frame->cells + layer->first_cell;
        for (const Cell *cell = cells; cell < cells + layer->cell_count; cell++) {
            int y = layer->y + cell->y;
            if (cell->glyph <= ' ' || cell->glyph > '~' || (above ? y >= 0 : y < STAGE_HEIGHT))
                continue;
            assert_between(y, -frame->margins[STAGE_WIDE].y,
                           STAGE_HEIGHT + frame->margins[STAGE_WIDE].y - ROWS(1));
            text_append(text, sizeof text, "%c", (char)cell->glyph);
        }
    }
    return text;
}

TEST(a_tall_screen_has_the_scores_above_the_game_and_its_controls_below)
{
    static const int screens[][2] = {{640, 480}, {1024, 768}, {1280, 1024}, {1920, 1080}};
    Cabinet *cabinet = arcade_open(NO_HOUSE);
    arcade_play(cabinet, "a start 400 up start 60 a");
    for (int i = 0; i < COUNT(screens); i++) {
        Layout layout = layout_fit(screens[i][0], screens[i][1], SQUARE_PIXELS,
                                   (ScreenOptions){.rotation = 90});
        const Frame *frame = cabinet_draw(cabinet, &layout);
        assert_contains(text_outside(frame, true), "BAA");
        assert_contains(text_outside(frame, false), "Duck");
    }
    cabinet_close(cabinet);
}
