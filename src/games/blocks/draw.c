// Lays out the stage, and draws what lies between the two sides of a match.
#include "games/blocks/draw.h"

enum { MIDDLE_COL = STAGE_COLS / 2 };
enum { MISSILE_TICKS = 22, MISSILE_TAIL = 5, GLOAT_TICKS = 70 };
enum { FACE_CALM, FACE_BLINKING, FACE_PLEASED, FACE_WORRIED, FACE_BEATEN };

static Booth place_booth(const Blocks *blocks, const GameView *view, Frame *frame, int seat)
{
    bool solo = blocks->side_count == 1, left = solo || (seat == 0) != blocks->setup.swapped;
    return (Booth){
        .blocks = blocks,
        .art = blocks->setup.content,
        .view = view,
        .side = &blocks->sides[seat],
        .effects = &blocks->effects[seat],
        .frame = frame,
        .seat = seat,
        .col = solo   ? SOLO_COL
               : left ? LEFT_COL
                      : RIGHT_COL,
        .facing = left ? 1 : -1,
        .colour = left ? RGB(0x48b0ff) : RGB(0xff9820),
    };
}

static int computer_mood(const Booth *computer)
{
    if (computer->side->phase == SIDE_BURIED)
        return FACE_BEATEN;
    if (blocks_has_won(computer->blocks, computer->seat) ||
        computer->effects->since[CUE_ATTACK] < GLOAT_TICKS)
        return FACE_PLEASED;
    if (computer->side->in_danger || computer->side->garbage.count >= QUAD)
        return FACE_WORRIED;
    return computer->blocks->clock % 200 < 192 ? FACE_CALM : FACE_BLINKING;
}

static void draw_computer(const Booth *computer)
{
    static const char *const strengths[] = {"ROOKIE", "CASUAL", "SHARP", "EXPERT", "MASTER"};
    Frame *frame = computer->frame;
    const Sprite *face = animation_frame(computer->art->faces, computer_mood(computer));
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    booth_draw_plate(computer, grid_rect(MIDDLE_COL - 6, 6, 12, 5),
                     strengths[computer->blocks->setup.options[OPTION_STRENGTH]]);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    sprite_draw(frame, face, COLS(MIDDLE_COL) - PIXELS(face->width / 2), ROWS(7));
}

static void draw_rounds_won(const Booth *booth)
{
    for (int i = 0; i < ROUNDS_TO_WIN; i++) {
        bool won = i < booth->blocks->wins[booth->seat];
        int col = booth->facing > 0 ? MIDDLE_COL - 5 + 2 * i : MIDDLE_COL + 4 - 2 * i;
        label(booth->frame, col, 4, won ? GOLD : PALE, won ? "★" : "○");
    }
}

static void draw_scoreboard(const Booth booths[PLAYERS])
{
    Frame *frame = booths->frame;
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    banner_draw_centred(frame, booths->art->banner, COLS(MIDDLE_COL), ROWS(1),
                        (BannerStyle){1, WHITE, GOLD, WELL_DARK}, "VS");
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(MIDDLE_COL - 6, 4, 12, 1), WELL_DARK);
    for (int seat = 0; seat < PLAYERS; seat++)
        draw_rounds_won(&booths[seat]);
    if (blocks_ticks_of_tide(booths->blocks) >= 0)
        label_at(frame, COLS(MIDDLE_COL - 6), ROWS(5), WHITE, RGB(0xe01820), " HIGH TIDE! ");
    if (booths->blocks->setup.mode == MODE_CPU)
        draw_computer(&booths[1]);
}

// An attack arcs from the sender's well to the gauge in the rival's wall.
static void draw_missile(const Booth *from, const Booth *to)
{
    int age = from->effects->since[CUE_ATTACK];
    if (age > MISSILE_TICKS)
        return;
    int start_y = ROWS(FLOOR_ROW - from->effects->attack_row);
    int end_x = COLS(to->col) + (to->facing > 0 ? WELL_WIDTH : 0);
    frame_layer(from->frame, LAYER_ACTORS, 0, 0);
    for (int lag = min(age, MISSILE_TAIL); lag >= 0; lag--) {
        int x = lerp(COLS(from->col) + WELL_WIDTH / 2, end_x, age - lag, MISSILE_TICKS);
        int y = lerp(start_y, ROWS(FLOOR_ROW - 1), age - lag, MISSILE_TICKS) -
                sine((age - lag) * FULL_TURN / 2 / MISSILE_TICKS) * ROWS(5) / SINE_ONE;
        draw_disc(from->frame, x, y, lag < 2 ? 3 - lag : 1,
                  colour_mix(WHITE, from->colour, lag, 2));
    }
}

static void draw_booth(const Booth *booth)
{
    if (booth->blocks->side_count == 1)
        booth_draw_solo_panels(booth);
    else
        booth_draw_match_panels(booth);
    booth_draw_well(booth);
    booth_draw_callouts(booth);
    booth_draw_stack(booth);
    booth_layer(booth, LAYER_ACTORS);
    booth_clip_to_well(booth);
    particles_draw(&booth->effects->particles, booth->frame);
    booth_draw_piece(booth);
    booth_draw_item_effects(booth);
    booth_draw_result(booth);
}

void blocks_draw(const void *state, const GameView *view, Frame *frame)
{
    const Blocks *blocks = state;
    const Booth booths[PLAYERS] = {place_booth(blocks, view, frame, 0),
                                   place_booth(blocks, view, frame, 1)};
    bool match = blocks->side_count == PLAYERS;
    blocks_draw_harbour(blocks, frame);
    if (match)
        draw_scoreboard(booths);
    for (int seat = 0; seat <= match; seat++)
        draw_booth(&booths[seat]);
    for (int seat = 0; seat < PLAYERS && match; seat++)
        draw_missile(&booths[seat], &booths[!seat]);
}
