// What is called out within a well, and the result of a round.
#include "games/blocks/draw.h"
#include "ui/paragraph.h"

enum { CALL_TICKS = 80, GO_TICKS = 30, POP_TICKS = 8, FADE_TICKS = 12, FADE_STEPS = 2 };
enum { RESULT_DELAY = 30 };

// `row` counts down from the well's rim.
static Slot across_well(int row)
{
    return slot_around(WELL_COLS, row - WELL_DEPTH, 2 * WELL_COLS);
}

// In a few steps, as each one has to be painted.
static Colour faded(Colour colour, int ticks_left)
{
    return colour_mix(WELL_DARK, colour, 1 + ticks_left * FADE_STEPS / FADE_TICKS, FADE_STEPS + 1);
}

static void shout(const SideDrawing *drawing, int row, int age, int ticks, Colour colour,
                  const char *word)
{
    BannerStyle style = {1, faded(WHITE, ticks - age), faded(colour, ticks - age), BLACK,
                         .drop = ease_out(TILE / 2, 0, age, POP_TICKS)};
    banner(drawing->frame, drawing->view->banner, across_well(row), style, word);
}

static void say(const SideDrawing *drawing, int row, Colour colour, const char *text)
{
    label(drawing->frame, across_well(row), colour, text);
}

static void draw_award(const SideDrawing *drawing, Award award, int age)
{
    static const char *const sizes[][QUAD + 1] = {
        {NULL, N_("SINGLE"), N_("DOUBLE"), N_("TRIPLE")},
        {N_("MINI"), N_("MINI SINGLE"), N_("MINI DOUBLE"), N_("MINI TRIPLE")}};
    const char *size = sizes[award.spin == SPIN_MINI][award.lines];
    int left = CALL_TICKS - age, row = 7;
    if (award.all_clear) {
        shout(drawing, 4, age, CALL_TICKS, theme->gold, _("CLEAR"));
        say(drawing, 3, faded(theme->gold, left), _("A L L"));
    } else if (award.spin != SPIN_NONE) {
        shout(drawing, 4, age, CALL_TICKS, RGB(0xd070ff), _("T-SPIN"));
    } else if (award.lines == QUAD) {
        shout(drawing, 4, age, CALL_TICKS, RGB(0x20c8e8), _("QUAD!"));
    } else if (award.combo >= 3) {
        shout(drawing, 4, age, CALL_TICKS, RGB(0x48d048), _("COMBO"));
    }
    if (size)
        say(drawing, row++, faded(WHITE, left), _(size));
    if (award.back_to_back)
        say(drawing, row++, faded(RGB(0xff90c0), left), _("BACK-TO-BACK"));
    if (award.combo > 0)
        say(drawing, row++, faded(RGB(0x80f080), left), FORMAT(_("COMBO %d"), award.combo));
    say(drawing, row, faded(theme->gold, left), FORMAT("+%d", award.points));
}

// They are drawn behind the tiles, so that they never hide the game.
void blocks_draw_callouts(const SideDrawing *drawing)
{
    const Blocks *blocks = drawing->blocks;
    const Effects *effects = drawing->effects;
    blocks_well_layer(drawing, LAYER_ACTORS);
    if (blocks->phase == MATCH_READY) {
        const Rival *rival = blocks_rival(blocks);
        shout(drawing, 7, blocks->phase_ticks, blocks_ready_ticks(blocks) + FADE_TICKS,
              drawing->colour, _("READY"));
        if (blocks->side_count == PLAYERS)
            say(drawing, 5, theme->soft,
                rival ? FORMAT(_("RIVAL %d OF %d"), blocks->rung + 1, RIVALS)
                      : FORMAT(_("ROUND %d"), blocks->round));
        if (rival && blocks_is_computer(drawing))
            paragraph(drawing->frame, across_well(11), 4, theme->gold, _(rival->habit));
    }
    if (blocks->phase != MATCH_PLAYING)
        return;
    if (blocks->phase_ticks < GO_TICKS)
        shout(drawing, 7, blocks->phase_ticks, GO_TICKS, theme->gold, _("GO!"));
    if (effects->since_call < CALL_TICKS)
        draw_award(drawing, effects->called, effects->since_call);
    if (effects->since[CUE_LEVEL_UP] < CALL_TICKS)
        say(drawing, 2, faded(theme->gold, CALL_TICKS - effects->since[CUE_LEVEL_UP]),
            FORMAT(_("★ LEVEL %d ★"), side_level(drawing->side)));
    if (effects->since[CUE_EARN] < CALL_TICKS)
        say(drawing, 1, faded(RGB(0x70f0d0), CALL_TICKS - effects->since[CUE_EARN]),
            _("ITEM EARNED"));
    if (effects->since[CUE_CANCEL] < CALL_TICKS)
        say(drawing, 11, faded(drawing->colour, CALL_TICKS - effects->since[CUE_CANCEL]),
            _("BLOCKED"));
}

// It keeps to the top and foot of the well, as the shell's panel covers the middle.
void blocks_draw_result(const SideDrawing *drawing)
{
    const Blocks *blocks = drawing->blocks;
    int age = blocks->phase_ticks - RESULT_DELAY;
    if (blocks->side_count == 1 || blocks->phase <= MATCH_PLAYING || age < 0)
        return;
    bool won = blocks_has_won(blocks, drawing->seat);
    bool lost = blocks_has_won(blocks, !drawing->seat);
    blocks_well_layer(drawing, LAYER_SCENERY);
    frame_rect(drawing->frame, (Rect){0, -WELL_DEPTH * TILE, WELL_WIDTH, 4 * TILE},
               colour_mix(WELL_DARK, won ? theme->gold : theme->soft, 1, 6));
    blocks_well_layer(drawing, LAYER_ACTORS);
    shout(drawing, 1, age, LONG_AGO, won ? theme->gold : RGB(0x7078a8),
          won    ? _("WIN!")
          : lost ? _("LOSE")
                 : _("DRAW"));

    if (won && blocks->phase == MATCH_OVER) {
        const Sprite *cup =
            drawing->view->in_characters ? drawing->art->text_cup : drawing->art->cup;
        blocks_clip_to_well(drawing);
        sprite_draw(drawing->frame, cup, (WELL_WIDTH - PIXELS(cup->width)) / 2,
                    ease_out(0, -PIXELS(cup->height), age, 3 * POP_TICKS));
    }
}
