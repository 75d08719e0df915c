// The runners, the obstacles and the score, in each mode.
#include "canvas/parallax.h"
#include "canvas/shake.h"
#include "canvas/shapes.h"
#include "canvas/stars.h"
#include "games/dino/dino.h"
#include "ui/notice.h"
#include "ui/status_line.h"

static void draw_obstacle(const Obstacle *obstacle, const Palette *palette, Frame *frame)
{
    Point place = obstacle_place(obstacle);
    for (int i = 0; i < obstacle->count; i++) {
        const Sprite *sprite = obstacle_sprite(obstacle, i);
        sprite_draw_styled(frame, sprite, place.x + i * PIXELS(sprite->width),
                           GROUND_Y - place.y - PIXELS(sprite->height),
                           (SpriteStyle){.palette = palette});
    }
}

static void add_scores(StatusLine *line, uint32_t best, uint32_t score, Colour colour)
{
    line->side = ALIGN_RIGHT;
    status_figure(line, _("BEST"), colour, FORMAT("%05u", best));
    status_figure(line, _("SCORE"), colour, FORMAT("%05u", score));
}

enum { GROUND_ROW = GROUND_Y / ROWS(1), EYE_COL = 8, CLOUD_SPACING = COLS(34) };

static void draw_text_sky(const Dino *dino, Frame *frame)
{
    sprite_draw(frame, dino->art->text_sun, COLS(66), ROWS(3));
    Spot spot = parallax_spots(&(Parallax){frame, WHOLE_STAGE, dino->travelled},
                               (Depth){1, 12, 0, 0}, CLOUD_SPACING);
    for (; spot_may_show(spot); spot = spot_after(spot)) {
        uint32_t luck = random_at(spot.number, 4);
        sprite_draw(frame, animation_frame(dino->art->text_clouds, (int)(luck % 2)),
                    spot.x + COLS((int)(luck / 2 % 16)), ROWS(7 + (int)(luck / 32 % 4)));
    }
}

// Characters on black, as a console shows them.
static void draw_classic(const Dino *dino, const GameView *view, Frame *frame)
{
    const Course *course = &dino->course;
    const Dinosaur *dinosaur = dino->seats;
    const Palette *palette = dino->art->console;
    bool crashed = dinosaur->state == SEAT_OVER;
    draw_text_sky(dino, frame);
    dino_draw_dirt(dino, GROUND_ROW + 1, palette->of['p'], frame);

    frame_layer(frame, LAYER_ACTORS, 0, 0);
    for (int col = 0; col < STAGE_COLS; col++)
        frame_glyph(frame, COLS(col), GROUND_Y - PIXELS(1), '-', palette->of['g'], NO_COLOUR);
    if (course->obstacle_count > 0)
        draw_obstacle(course->obstacles, palette, frame);

    const Sprite *runner =
        course->ticks == 0 ? dinosaur->body.poses->jump : runner_sprite(&dinosaur->body, course);
    int top = GROUND_Y - dinosaur->body.height - PIXELS(runner->height);
    sprite_draw(frame, runner, RUNNER_X, top);
    frame_glyph(frame, RUNNER_X + COLS(EYE_COL), top, crashed ? 'x' : U'•', BLACK,
                palette->of['G']);
    StatusLine line = {0};
    add_scores(&line, crashed ? view_best(view, dinosaur->score) : view->best, dinosaur->score,
               palette->of['i']);
    status_draw(&line, frame, slot_before(STAGE_COLS - 2, 1, 28), NO_COLOUR);
}

enum { FREEZE_TICKS = 6, TUMBLE_TICKS = 36, SHAKE_TICKS = 20, NAME_TICKS = 130 };

static void draw_shadow(int middle, int width, int height, Colour colour, Frame *frame)
{
    width = lerp(width, width * 2 / 5, height, PIXELS(36));
    frame_rect(frame, (Rect){middle - width / 2, GROUND_Y + PIXELS(1), width, PIXELS(1)}, colour);
}

// A meteor's shadow burns where it will land, and its trail shows where it came from.
static void draw_meteor_signs(const Obstacle *meteor, const Palette *palette, Frame *frame)
{
    Point place = obstacle_place(meteor);
    draw_shadow(meteor->x + PIXELS(7), PIXELS(20), place.y / 2, palette->of['H'], frame);
    for (int i = 4; i > 0 && place.y > 0; i--)
        draw_disc(frame, place.x + PIXELS(7 + 4 * i), GROUND_Y - place.y - PIXELS(7 + 4 * i), 6 - i,
                  colour_mix(palette->of['H'], palette->of['c'], i, 4));
}

static void draw_course(const Dino *dino, const Palette *palette, Frame *frame)
{
    const Course *course = &dino->course;
    const Sprite *surround = &dino->art->landscapes[DESERT].arch_surround;
    for (const Obstacle *obstacle = course->obstacles;
         obstacle < course->obstacles + course->obstacle_count; obstacle++) {
        int middle = (obstacle->x + obstacle_end(obstacle)) / 2;
        if (obstacle->kind == ARCH)
            sprite_draw_styled(frame, surround, middle - PIXELS(surround->width) / 2, 0,
                               (SpriteStyle){.palette = palette});
        else if (obstacle->kind == METEOR)
            draw_meteor_signs(obstacle, palette, frame);
        else if (obstacle->kind == STALACTITE) // the stump that it hangs from
            for (int row = 0; row < 9; row++)
                frame_rect(
                    frame,
                    (Rect){middle - PIXELS(13 - row), ROWS(row), PIXELS(26 - 2 * row), ROWS(1)},
                    palette->of[row % 2 ? 'b' : 'a']);
        draw_obstacle(obstacle, palette, frame);
        const Sprite *gem = animation_frame(dino->art->gem, (int)(course->ticks / 8 % 4));
        Point at = obstacle_gem(obstacle);
        if (obstacle->gem)
            sprite_draw(frame, gem, at.x - PIXELS(gem->width) / 2,
                        GROUND_Y - at.y - PIXELS(gem->height - 1));
    }
}

// It is thrown back, turns over, and lands sitting, with stars round its head.
static void draw_crash(const Dino *dino, const Dinosaur *dinosaur, SpriteStyle style, Frame *frame)
{
    const Sprite *sprite = dino->art->crashed;
    int64_t behind = dino->travelled - dinosaur->crash_travelled;
    if (behind > STAGE_WIDTH)
        return;
    int ticks = clamp(dinosaur->crash_ticks - FREEZE_TICKS, 0, TUMBLE_TICKS);
    int arc = sine(ticks * FULL_TURN / 2 / TUMBLE_TICKS) * PIXELS(18) / SINE_ONE;
    int x = ease_out(dinosaur->body.x, max(0, dinosaur->body.x - PIXELS(9)), ticks, TUMBLE_TICKS) -
            (int)behind / 4;
    int y = GROUND_Y - PIXELS(sprite->height) -
            lerp(dinosaur->body.height + PIXELS(3), 0, ticks, TUMBLE_TICKS) - arc;
    style.flip_x = style.flip_y = ticks > TUMBLE_TICKS / 4 && ticks < TUMBLE_TICKS * 3 / 4;
    sprite_draw_styled(frame, sprite, x, y, style);
    if (ticks == TUMBLE_TICKS)
        draw_dizzy_stars(frame, (Point){x + PIXELS(14), y - PIXELS(3)}, PIXELS(8),
                         (unsigned)dinosaur->crash_ticks);
}

static void draw_dinosaur(const Dino *dino, const Dinosaur *dinosaur, SpriteStyle style,
                          Frame *frame)
{
    const Runner *body = &dinosaur->body;
    const Sprite *sprite = runner_sprite(body, &dino->course);
    if (dinosaur->lives == 0)
        draw_crash(dino, dinosaur, style, frame);
    else
        sprite_draw_styled(frame, sprite, body->x, GROUND_Y - body->height - PIXELS(sprite->height),
                           style);
    if (dinosaur->stumble > 0)
        draw_dizzy_stars(frame, (Point){body->x + PIXELS(14), GROUND_Y - body->height - PIXELS(23)},
                         PIXELS(8), dino->course.ticks);
}

static void draw_runners(const Dino *dino, const GameView *view, const Palette *palette,
                         Frame *frame)
{
    const Dino *ghost = view->ghost;
    if (ghost) {
        Dinosaur shade = ghost->seats[0];
        shade.body.x -= PIXELS(4); // or it would be hidden whenever both run
        draw_dinosaur(
            dino, &shade,
            (SpriteStyle){.tint = colour_mix(palette->of['h'], WHITE, 2, 3), .tint_percent = 80},
            frame);
    }
    for (int seat = 0; seat < PLAYERS; seat++) {
        const Dinosaur *dinosaur = &dino->seats[seat];
        if (dinosaur->state == SEAT_EMPTY)
            continue;
        if (dinosaur->lives > 0)
            draw_shadow(dinosaur->body.x + PIXELS(8), PIXELS(14), dinosaur->body.height,
                        palette->of['r'], frame);
        draw_dinosaur(
            dino, dinosaur,
            (SpriteStyle){
                .palette =
                    dino->art->skins[dino->setup.mode == MODE_RACE && seat != dino->setup.swapped],
                .tint = palette->of['h'],
                .tint_percent = dinosaur->stumble > 0 ? 55 : 0},
            frame);
    }
}

static void add_multiplier(StatusLine *line, const Dinosaur *dinosaur, int gauge_cols)
{
    int multiplier = dino_multiplier(dinosaur);
    Colour colour = multiplier == 1
                        ? WHITE
                        : colour_mix(theme->gold, RGB(0xff7040), multiplier, MOST_MULTIPLIER);
    status_text(line, colour, FORMAT("x%d", multiplier));
    status_pips(line, U"◆◇",
                multiplier == MOST_MULTIPLIER ? FEATS_A_STEP : dinosaur->feats % FEATS_A_STEP,
                FEATS_A_STEP, colour);
    status_gauge(line, gauge_cols, dinosaur->feats > 0 ? dinosaur->nerve : 0, NERVE_TICKS, colour);
}

static void draw_status(const Dino *dino, const GameView *view, Frame *frame)
{
    StatusLine line = {0};
    for (int player = 0; player < PLAYERS && dino->setup.mode == MODE_RACE; player++) {
        const Dinosaur *dinosaur = &dino->seats[player ^ dino->setup.swapped];
        Colour colour = dino->art->skins[player]->of['G'];
        line.side = player ? ALIGN_RIGHT : ALIGN_LEFT;
        status_figure(&line, player ? _("2P") : _("1P"), colour, FORMAT("%05u", dinosaur->score));
        status_pips(&line, U"♥·", dinosaur->lives, dino->setup.lives, colour);
        add_multiplier(&line, dinosaur, 6);
    }
    if (dino->setup.mode != MODE_RACE) {
        const Dino *ghost = view->ghost;
        add_multiplier(&line, dino->seats, 12);
        if (ghost)
            status_figure(&line, _("GHOST"),
                          ghost->seats[0].score > dino->seats[0].score ? theme->alarm : WHITE,
                          FORMAT("%05u", ghost->seats[0].score));
        add_scores(&line, view_best(view, dino->seats[0].score), dino->seats[0].score, WHITE);
    }
    status_draw(&line, frame, slot_from(1, 0, STAGE_COLS - 2), theme->night);
}

static void draw_arcade(const Dino *dino, const GameView *view, Frame *frame)
{
    const Course *course = &dino->course;
    Palette palette = dino_palette(dino);
    bool dark = colour_distance(palette.of['d'], BLACK) < colour_distance(palette.of['d'], WHITE);
    for (const char *ink = "CLE"; view->colour_blind && *ink; ink++) // by brightness, not by hue
        palette.of[(int)*ink] =
            colour_mix(palette.of[(int)*ink], dark ? WHITE : RGB(0x001060), 2, 3);
    GameStatus status = dino_status(dino);
    bool ended = game_has_ended(&status);
    int since_crash = dino->winner ? SHAKE_TICKS : dino->seats[0].crash_ticks;
    int shaking = ended && !view->calm ? SHAKE_TICKS - since_crash : 0;

    dino_draw_backdrop(dino, &palette, frame);
    dino_draw_ground(dino, &palette, shake_offset(shaking, 1), frame);
    if (ended && !view->calm)
        frame_fade(frame, WHITE, FREEZE_TICKS - since_crash, 2 * FREEZE_TICKS);

    frame_layer(frame, LAYER_ACTORS, shake_offset(shaking, 0), shake_offset(shaking, 1));
    draw_course(dino, &palette, frame);
    particles_draw(&dino->particles, frame);
    draw_runners(dino, view, &palette, frame);
    popups_draw(&dino->popups, grid_rect(0, 1, STAGE_COLS, LAST_ROW), frame);
    if (!ended && course->ticks >= LANDSCAPE_TICKS)
        notice_draw(frame, view->banner,
                    (Notice){1, notice_ticks(course_landscape_ticks(course), NAME_TICKS),
                             theme->gold, .open = true,
                             .headline = _(dino->art->landscapes[course_landscape(course)].name)});
    draw_status(dino, view, frame);
}

void dino_draw(const void *state, const GameView *view, Frame *frame)
{
    const Dino *dino = state;
    (dino->course.classic ? draw_classic : draw_arcade)(dino, view, frame);
}
