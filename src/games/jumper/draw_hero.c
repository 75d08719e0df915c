// The rabbit. His jumper's colour and his scarf's length show the dashes that he has left, and
// his ears droop once the air jump is spent.
#include <stdlib.h>

#include "games/jumper/draw.h"

enum {
    SQUASH_TICKS = 6,
    HURT_TICKS = 7,
    VANISH_TICKS = 18,
    STRIDE = PIXELS(6),
    BLINK_EVERY = 170,
    BUBBLE_DOTS = 10,
};

enum { EARS_UP, EARS_SWEPT, EARS_STREAMING, EARS_DROOPING };

typedef struct {
    Stance pose;
    int step, ears;
} Look;

static Palette dressed(const Drawing *drawing, int dashes)
{
    Palette palette = *drawing->actors;
    for (int i = 0; i < 3; i++)
        palette.of[(int)"JLD"[i]] = palette.of[jumper_ink(dashes) + i];
    return palette;
}

static Look look_of(const Jumper *jumper, int seat)
{
    const Hero *hero = hero_in_seat(&jumper->play, seat);
    const Trail *trail = &jumper->effects.trails[seat];
    if (jumper->play.outcome == OUTCOME_DEAD)
        return (Look){POSE_HURT, 0, EARS_UP};
    if (hero->dash_left > 0)
        return (Look){POSE_DASH, 0, hero->air_jump ? EARS_STREAMING : EARS_DROOPING};
    if (!hero->grounded) {
        int ears = hero->dy < 0 ? EARS_SWEPT : EARS_UP;
        return (Look){hero->dy < 0 ? POSE_JUMP : POSE_FALL, 0,
                      hero->air_jump ? ears : EARS_DROOPING};
    }
    if (hero->crouched > 0 || trail->landed < SQUASH_TICKS)
        return (Look){POSE_SQUASH, 0, EARS_SWEPT};
    if (hero->dx != 0)
        return (Look){POSE_RUN, trail->stride / STRIDE, EARS_SWEPT};
    return (Look){POSE_STAND, jumper->age % BLINK_EVERY < 8, EARS_UP};
}

static void draw_rabbit(const Drawing *drawing, Look look, Point foot, SpriteStyle style)
{
    static const int head_ahead[POSE_COUNT] = {[POSE_RUN] = 1, [POSE_JUMP] = 1, [POSE_DASH] = 3};
    const Sprite *body = animation_frame(drawing->art->poses[look.pose], look.step);
    const Sprite *ears = animation_frame(drawing->art->ears, look.ears);
    if (look.pose == POSE_RUN && look.step % 2 == 0)
        foot.y -= PIXELS(1);
    Point crown = {foot.x + PIXELS(head_ahead[look.pose]) * (style.flip_x ? -1 : 1),
                   foot.y - PIXELS(body->height - ears->height / 2)};
    draw_standing(drawing->frame, body, foot, style);
    draw_standing(drawing->frame, ears, crown, style);
}

static void draw_afterimages(const Drawing *drawing, const Trail *trail, const Palette *palette)
{
    for (int i = 0; i < min(AFTERIMAGES, trail->afterimage_count); i++) {
        const Afterimage *afterimage = &trail->afterimages[i];
        Colour tint =
            colour_mix(palette->of['L'], drawing->land->of['m'], afterimage->age, AFTERIMAGE_TICKS);
        if (afterimage->age < AFTERIMAGE_TICKS)
            draw_standing(
                drawing->frame, drawing->art->poses[POSE_DASH].frames, afterimage->at,
                (SpriteStyle){.flip_x = afterimage->facing < 0, .tint = tint, .tint_percent = 100});
    }
}

static void draw_scarf(const Drawing *drawing, int seat, const Palette *palette)
{
    for (int i = 0; i < SCARF_KNOTS * hero_in_seat(drawing->play, seat)->dashes / AIR_DASHES; i++) {
        Point knot = drawing->effects->trails[seat].scarf[i];
        frame_rect(drawing->frame,
                   (Rect){knot.x - PIXELS(1), knot.y - PIXELS(1), PIXELS(2), PIXELS(2)},
                   palette->of[i % 3 == 2 ? 'L' : 'J']);
    }
}

static void draw_bubble(const Drawing *drawing, Point foot)
{
    for (int i = 0; i < BUBBLE_DOTS; i++) {
        int angle = drawing->time * 3 + i * FULL_TURN / BUBBLE_DOTS;
        frame_glyph(drawing->frame, foot.x - COLS(1) / 2 + cosine(angle) * 5,
                    foot.y - PIXELS(9) + sine(angle) * 5, U'°', drawing->actors->of['8'],
                    NO_COLOUR);
    }
}

// Each racer has his player's name over him, and a balloon in its colour.
static void draw_racers_marks(const Drawing *drawing, int seat, Point foot)
{
    int player = player_in(drawing, seat);
    const char *name = FORMAT(_("%dP"), player + 1);
    Palette palette = dyed(drawing, player_colour(player));
    if (drawing->jumper->race.racers[seat].carried) {
        draw_standing(drawing->frame, drawing->art->balloon,
                      (Point){foot.x + PIXELS(5), foot.y - PIXELS(12)},
                      (SpriteStyle){.palette = &palette});
        return;
    }
    int y =
        clamp(foot.y - PIXELS(22), drawing->camera.y + ROWS(1), drawing->camera.y + ROWS(LAST_ROW));
    frame_text(drawing->frame, foot.x - COLS(1), y, INK_DARK, player_colour(player), name);
}

static void draw_hero(const Drawing *drawing, int seat)
{
    const Jumper *jumper = drawing->jumper;
    const Play *play = drawing->play;
    const Hero *hero = hero_in_seat(play, seat);
    Palette palette = dressed(drawing, hero->dashes);
    if (play->racing && player_in(drawing, seat) == 1) {
        palette.of['W'] = palette.of['T'];
        palette.of['S'] = palette.of['t'];
    }
    SpriteStyle style = {.palette = &palette, .flip_x = hero->facing < 0};
    Point foot = hero->at;
    open_world(drawing, LAYER_ACTORS);
    draw_afterimages(drawing, &jumper->effects.trails[seat], &palette);
    // When a race's time is up, the leader finishes wherever he stands.
    bool leaving = jumper->phase == PHASE_CLEARED &&
                   (!play->racing || (jumper->race.racers[seat].finished &&
                                      abs(foot.x - drawing->level->exit.x) < 2 * TILE));
    if (leaving) {
        foot.x = ease_out(foot.x, drawing->level->exit.x, jumper->phase_ticks, VANISH_TICKS);
        foot.y = ease_out(foot.y, drawing->level->exit.y, jumper->phase_ticks, VANISH_TICKS);
        style.tint = WHITE;
        style.tint_percent = lerp(0, 100, jumper->phase_ticks, VANISH_TICKS);
    }
    if (jumper->phase == PHASE_OVER ||
        ((leaving || play->outcome != OUTCOME_NONE) &&
         jumper->phase_ticks > (leaving ? VANISH_TICKS : HURT_TICKS)))
        return;
    if (play->outcome == OUTCOME_NONE && !leaving)
        draw_scarf(drawing, seat, &palette);

    // On the move he keeps pace with the view, so he is rounded to the screen with it and not
    // with the ground. Otherwise he would tremble by a pixel.
    if (hero->dx != 0 || hero->riding != NOT_RIDING) {
        frame_layer(drawing->frame, LAYER_ACTORS, foot.x - drawing->camera.x, -drawing->camera.y);
        foot.x = 0;
    }
    draw_rabbit(drawing, look_of(jumper, seat), foot, style);
    if (hero->grace > 0)
        draw_bubble(drawing, foot);
    if (play->racing)
        draw_racers_marks(drawing, seat, foot);
}

void jumper_draw_heroes(const Drawing *drawing)
{
    for (int seat = drawing->play->racing; seat >= 0; seat--)
        draw_hero(drawing, seat);
}

// Off the screen, an arrow says which side it is on.
void jumper_draw_ghost(const Drawing *drawing)
{
    const Jumper *ghost = drawing->view->ghost;
    if (!ghost || ghost->play.level != drawing->level || ghost->play.outcome != OUTCOME_NONE)
        return;
    const Hero *hero = &ghost->play.hero;
    Colour tint = colour_mix(drawing->land->of['f'], RGB(0xa0f0ff), 2, 3);
    int across = hero->at.x - drawing->camera.x;
    open_world(drawing, LAYER_SCENERY);
    draw_rabbit(drawing, look_of(ghost, 0), hero->at,
                (SpriteStyle){.flip_x = hero->facing < 0, .tint = tint, .tint_percent = 72});
    if (across < 0 || across > STAGE_WIDTH)
        frame_glyph(drawing->frame, drawing->camera.x + (across < 0 ? 0 : STAGE_WIDTH - COLS(1)),
                    clamp(hero->at.y - TILE, drawing->camera.y + ROWS(1),
                          drawing->camera.y + ROWS(LAST_ROW - 1)),
                    across < 0 ? U'◀' : U'▶', INK_DARK, tint);
}

void jumper_draw_family(const Drawing *drawing)
{
    static const struct {
        int pixels_from_door, dashes;
    } family[] = {{-60, 1}, {-22, 0}, {21, 1}, {35, 2}};
    open_world(drawing, LAYER_ACTORS);
    if (jumper_found_secret(drawing->jumper))
        draw_standing(drawing->frame, drawing->art->feast,
                      (Point){drawing->level->exit.x - PIXELS(78), drawing->level->exit.y},
                      (SpriteStyle){0});
    for (int i = 0; i < COUNT(family); i++) {
        Palette palette = dressed(drawing, family[i].dashes);
        Point foot = drawing->level->exit;
        int angle = wrap(drawing->time * 5 + i * 75, FULL_TURN), hop = max(0, sine(angle)) * 3;
        foot.x += PIXELS(family[i].pixels_from_door);
        foot.y -= hop;
        Look look = {angle < FULL_TURN * 5 / 8 ? POSE_SQUASH : POSE_STAND, 0, EARS_UP};
        if (hop > 0)
            look.pose = angle < FULL_TURN / 4 ? POSE_JUMP : POSE_FALL;
        draw_rabbit(
            drawing, look, foot,
            (SpriteStyle){.palette = &palette, .flip_x = foot.x > drawing->play->hero.at.x});
    }
}
