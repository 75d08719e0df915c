// The computer and the ladder's rivals: their faces, their taunts, and their bow at the end.
#include "games/blocks/draw.h"
#include "ui/paragraph.h"

enum { GLOAT_TICKS = 110, PLATE_COLS = 12, FACE_WIDTH = PIXELS(20), BOW_TICKS = 50 };

static Mood mood_of(const SideDrawing *computer)
{
    if (blocks_has_won(computer->blocks, computer->seat))
        return MOOD_PLEASED;
    if (computer->side->phase == SIDE_BURIED)
        return MOOD_BEATEN;
    if (computer->effects->since[CUE_ATTACK] < GLOAT_TICKS)
        return MOOD_PLEASED;
    if (computer->side->in_danger || computer->side->garbage.count >= QUAD)
        return MOOD_WORRIED;
    return computer->blocks->clock % 200 < 192 ? MOOD_CALM : MOOD_BLINKING;
}

// `who` is a rival, or RIVALS for the computer. All rivals share their eyes and mouths.
static void draw_face(const SideDrawing *drawing, int who, Mood mood, Point at)
{
    static const char *const eyes[] = {"o  o", "-  -", "^  ^", "O  O", "x  x"};
    static const char *const mouths[] = {"--", "--", "\\/", "~~", "/\\"};
    const BlocksArt *art = drawing->art;
    Frame *frame = drawing->frame;
    if (drawing->view->in_characters) {
        sprite_draw(frame, art->text_portraits[who], at.x, at.y);
        frame_text(frame, at.x + COLS(3), at.y + ROWS(1), WHITE, NO_COLOUR, eyes[mood]);
        frame_text(frame, at.x + COLS(4), at.y + ROWS(2), WHITE, NO_COLOUR, mouths[mood]);
    } else if (who == RIVALS) {
        sprite_draw(frame, animation_frame(art->faces, (int)mood), at.x, at.y);
    } else {
        sprite_draw(frame, art->portraits[who], at.x, at.y);
        sprite_draw(frame, animation_frame(art->eyes, (int)mood), at.x + PIXELS(4),
                    at.y + PIXELS(6));
        sprite_draw(frame, animation_frame(art->mouths, (int)mood), at.x + PIXELS(7),
                    at.y + PIXELS(12));
    }
}

static const char *remark_of(const Blocks *blocks, const Rival *rival, Mood mood)
{
    if (blocks->phase > MATCH_PLAYING)
        return rival->says[mood == MOOD_BEATEN ? SAYS_I_LOSE : SAYS_I_WIN];
    if (blocks->played_ticks < 2 * TICKS_PER_SECOND)
        return rival->says[SAYS_HELLO];
    return mood == MOOD_PLEASED   ? rival->says[SAYS_TAKE_THAT]
           : mood == MOOD_WORRIED ? rival->says[SAYS_OH_NO]
                                  : NULL;
}

static void draw_bubble(const SideDrawing *computer, const char *saying, int row)
{
    const Colour paper = computer->view->in_characters ? WELL_DARK : RGB(0xfff4dc);
    Frame *frame = computer->frame;
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_glyph(frame, COLS(MIDDLE_COL), ROWS(row - 1) + PIXELS(1), U'▲', paper, NO_COLOUR);
    frame_rect(frame, inset(grid_rect(MIDDLE_COL - 5, row, 10, 4), -PIXELS(1)), paper);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    paragraph(frame, slot_around(MIDDLE_COL, row, 10), 4,
              computer->view->in_characters ? theme->gold : WELL_DARK, _(saying));
}

void blocks_draw_opponent(const SideDrawing *computer, int row)
{
    static const char *const strengths[] = {N_("ROOKIE"), N_("CASUAL"), N_("SHARP"), N_("EXPERT"),
                                            N_("MASTER")};
    const Blocks *blocks = computer->blocks;
    const Rival *rival = blocks_rival(blocks);
    Mood mood = mood_of(computer);
    blocks_draw_plate(computer, grid_rect(MIDDLE_COL - PLATE_COLS / 2, row, PLATE_COLS, 5),
                      _(rival ? rival->name : strengths[blocks->setup.options[OPTION_STRENGTH]]));
    draw_face(computer, rival ? blocks->rung : RIVALS, mood,
              (Point){COLS(MIDDLE_COL) - FACE_WIDTH / 2, ROWS(row + 1)});
    if (rival && remark_of(blocks, rival, mood))
        draw_bubble(computer, remark_of(blocks, rival, mood), row + 6);
}

// The five come up from behind the quay one by one, and cheer.
void blocks_draw_ending(const SideDrawing *player)
{
    Frame *frame = player->frame;
    int ticks = player->blocks->phase_ticks;
    const Sprite *cup = player->view->in_characters ? player->art->text_cup : player->art->cup;
    const int floor = by_shape(frame, FLOOR_ROW, 29),
              pitch = by_shape(frame, COLS(15), COLS(17) / 2);
    for (int side = 0; side < 2; side++) {
        frame_layer(frame, LAYER_ACTORS,
                    COLS(side ? by_shape(frame, 62, 42) : by_shape(frame, 8, 18)), ROWS(FLOOR_ROW));
        particles_draw(&player->effects->particles, frame);
    }
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    banner(frame, player->view->banner, stage_slot(frame, by_shape(frame, 1, -2)),
           banner_style(1, theme->gold), _("THE HARBOUR IS YOURS"));
    sprite_draw(frame, cup, (STAGE_WIDTH - PIXELS(cup->width)) / 2,
                ease_out(-ROWS(8), ROWS(6), ticks, 2 * BOW_TICKS));
    if (ticks > RIVALS * BOW_TICKS && player->blocks->phase == MATCH_ENDING)
        draw_tags(frame, stage_slot(frame, by_shape(frame, 14, 18)), WHITE, WELL_DARK,
                  _("The tide goes out. Tonight, the chips are on Squawk."));
    for (int who = 0; who < RIVALS; who++)
        label(frame,
              frame_is_tall(frame) ? slot_around(25 + 15 * who / 2, floor + who % 2, 14)
                                   : slot_around(10 + 15 * who, floor, 14),
              WHITE, ticks > who * BOW_TICKS ? _(blocks_rivals[who].name) : "");
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    frame_clip(frame, grid_rect(0, 0, STAGE_COLS, floor));
    for (int who = 0; who < RIVALS; who++) {
        int hop = max(0, sine(ticks % FULL_TURN * 5 + who * 50)) * PIXELS(3) / SINE_ONE;
        draw_face(
            player, who, hop > 0 ? MOOD_PLEASED : MOOD_CALM,
            (Point){COLS(MIDDLE_COL) + (who - RIVALS / 2) * pitch - FACE_WIDTH / 2,
                    ease_out(ROWS(floor + 1), ROWS(floor - 4), ticks - who * BOW_TICKS, BOW_TICKS) -
                        hop});
    }
}
