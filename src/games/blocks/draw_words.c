// Words in the well: the count-in, call-outs for clears, and the result.
#include <stdarg.h>
#include <stdio.h>

#include "games/blocks/draw.h"

enum { CALL_TICKS = 80, GO_TICKS = 30, POP_TICKS = 8, FADE_TICKS = 12, FADE_STEPS = 2 };
enum { RESULT_DELAY = 30 };

// `row` counts down from the well's rim.
static int row_y(int row)
{
    return (row - WELL_DEPTH) * TILE;
}

// In a few steps, as each one has to be painted.
static Colour faded(Colour colour, int ticks_left)
{
    return colour_mix(WELL_DARK, colour, 1 + ticks_left * FADE_STEPS / FADE_TICKS, FADE_STEPS + 1);
}

static void shout(const Booth *booth, int row, int age, int ticks, Colour colour, const char *word)
{
    BannerStyle style = {1, faded(WHITE, ticks - age), faded(colour, ticks - age), BLACK};
    banner_draw_centred(booth->frame, booth->art->banner, WELL_WIDTH / 2,
                        row_y(row) + ease_out(TILE, 0, age, POP_TICKS), style, word);
}

PRINTF_LIKE(4) static void say(const Booth *booth, int row, Colour colour, const char *format, ...)
{
    char text[2 * WELL_COLS + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    label_centred(booth->frame, WELL_COLS, row - WELL_DEPTH, colour, "%s", text);
}

static void draw_award(const Booth *booth, Award award, int age)
{
    static const char *const sizes[QUAD + 1] = {"", "SINGLE", "DOUBLE", "TRIPLE", ""};
    int left = CALL_TICKS - age, row = 7;
    if (award.all_clear) {
        shout(booth, 4, age, CALL_TICKS, GOLD, "CLEAR");
        say(booth, 3, faded(GOLD, left), "A L L");
    } else if (award.spin != SPIN_NONE) {
        shout(booth, 4, age, CALL_TICKS, RGB(0xd070ff), "T-SPIN");
    } else if (award.lines == QUAD) {
        shout(booth, 4, age, CALL_TICKS, RGB(0x20c8e8), "QUAD!");
    } else if (award.combo >= 3) {
        shout(booth, 4, age, CALL_TICKS, RGB(0x48d048), "COMBO");
    }
    if (*sizes[award.lines] || award.spin == SPIN_MINI)
        say(booth, row++, faded(WHITE, left), "%s%s", award.spin == SPIN_MINI ? "MINI " : "",
            sizes[award.lines]);
    if (award.back_to_back)
        say(booth, row++, faded(RGB(0xff90c0), left), "BACK-TO-BACK");
    if (award.combo > 0)
        say(booth, row++, faded(RGB(0x80f080), left), "COMBO %d", award.combo);
    say(booth, row, faded(GOLD, left), "+%d", award.points);
}

// They are drawn behind the tiles, so that they never hide the game.
void booth_draw_callouts(const Booth *booth)
{
    const Blocks *blocks = booth->blocks;
    const Effects *effects = booth->effects;
    booth_layer(booth, LAYER_ACTORS);
    if (blocks->phase == MATCH_READY) {
        shout(booth, 7, blocks->phase_ticks, READY_TICKS + FADE_TICKS, booth->colour, "READY");
        if (blocks->side_count == PLAYERS)
            say(booth, 5, PALE, "ROUND %d", blocks->round);
    }
    if (blocks->phase != MATCH_PLAYING)
        return;
    if (blocks->phase_ticks < GO_TICKS)
        shout(booth, 7, blocks->phase_ticks, GO_TICKS, GOLD, "GO!");
    if (effects->since_call < CALL_TICKS)
        draw_award(booth, effects->called, effects->since_call);
    if (effects->since[CUE_LEVEL_UP] < CALL_TICKS)
        say(booth, 2, faded(GOLD, CALL_TICKS - effects->since[CUE_LEVEL_UP]), "★ LEVEL %d ★",
            side_level(booth->side));
    if (effects->since[CUE_CANCEL] < CALL_TICKS)
        say(booth, 11, faded(booth->colour, CALL_TICKS - effects->since[CUE_CANCEL]), "BLOCKED");
}

// It keeps to the top and foot of the well, as the shell's panel covers the middle.
void booth_draw_result(const Booth *booth)
{
    const Blocks *blocks = booth->blocks;
    int age = blocks->phase_ticks - RESULT_DELAY;
    if (blocks->side_count == 1 || blocks->phase <= MATCH_PLAYING || age < 0)
        return;
    bool won = blocks_has_won(blocks, booth->seat);
    bool lost = blocks_has_won(blocks, !booth->seat);
    booth_layer(booth, LAYER_SCENERY);
    frame_rect(booth->frame, (Rect){0, row_y(0), WELL_WIDTH, 4 * TILE},
               colour_mix(WELL_DARK, won ? GOLD : PALE, 1, 6));
    booth_layer(booth, LAYER_ACTORS);
    shout(booth, 1, age, LONG_AGO, won ? GOLD : RGB(0x7078a8),
          won    ? "WIN!"
          : lost ? "LOSE"
                 : "DRAW");

    if (won && blocks->phase == MATCH_OVER) {
        const Sprite *cup = booth->art->cup;
        booth_clip_to_well(booth);
        sprite_draw(booth->frame, cup, (WELL_WIDTH - PIXELS(cup->width)) / 2,
                    ease_out(0, -PIXELS(cup->height), age, 3 * POP_TICKS));
    }
}
