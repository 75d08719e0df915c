// Puts the picture together, and draws the shots, pickups and explosions.
#include "games/shooter/draw.h"

#include <stdlib.h>

#include "canvas/shake.h"

// A dark rim sets it off from bright scenery.
static void draw_enemy_shot(const Drawing *drawing, const Body *shot)
{
    const int rim = PIXELS(1) * 2 / 5, wide = PIXELS(2) + rim, narrow = PIXELS(1) + rim;
    frame_rect(drawing->frame, (Rect){shot->x - wide, shot->y - narrow, 2 * wide, 2 * narrow},
               drawing->inks->of['K']);
    frame_rect(drawing->frame, (Rect){shot->x - narrow, shot->y - wide, 2 * narrow, 2 * wide},
               drawing->inks->of['K']);
    drawing_sprite(drawing, animation_frame(drawing->art->enemy_shot, drawing->game->clock / 6),
                   shot->x, shot->y, (SpriteStyle){.palette = drawing->inks});
}

static bool has_two_ships(const Shooter *game)
{
    return game->ships[1].state != SEAT_EMPTY;
}

// In a game of two, each pickup is tagged with its owner's number and colour.
static void draw_owner(const Drawing *drawing, const Pickup *pickup)
{
    const Colour *ink = drawing_seat_inks(drawing, pickup->seat)->of;
    if (has_two_ships(drawing->game))
        frame_glyph(drawing->frame, pickup->body.x - COLS(1) / 2, pickup->body.y - PIXELS(8),
                    (Glyph)('1' + drawing_side(drawing, pickup->seat)), ink['K'], ink['P']);
}

static void draw_medal(const Drawing *drawing, const Pickup *medal)
{
    drawing_sprite(
        drawing,
        animation_frame(drawing->art->medal, (drawing->game->clock + medal->body.x / 32) / 5),
        medal->body.x, medal->body.y, (SpriteStyle){.palette = drawing->inks});
    draw_owner(drawing, medal);
}

static void draw_capsule(const Drawing *drawing, const Pickup *capsule)
{
    static const char32_t letters[PRIZE_COUNT + 1] = U" SL○CB♥";
    static const char inks[PRIZE_COUNT + 1] = " oCtygr";
    const Body *body = &capsule->body;
    Palette palette = *drawing->inks;
    palette.of['P'] = palette.of[(int)inks[capsule->prize]];
    drawing_sprite(drawing, animation_frame(drawing->art->capsule, drawing->game->clock / 12),
                   body->x, body->y, (SpriteStyle){.palette = &palette});
    frame_glyph(drawing->frame, body->x - COLS(1) / 2, body->y - ROWS(1) / 2,
                letters[capsule->prize], WHITE, palette.of['K']);
    drawing_ring(drawing, body, PIXELS(8), 3, drawing->game->clock * 3, U'·', palette.of['P']);
    draw_owner(drawing, capsule);
}

static void draw_effects(const Drawing *drawing)
{
    const Effects *effects = &drawing->game->effects;
    for (const Blast *blast = effects->blasts; blast < effects->blasts + MAX_BLASTS; blast++) {
        Animation frames = blast->large ? drawing->art->large_blast : drawing->art->small_blast;
        int step = (BLAST_TICKS - blast->left) * frames.count / BLAST_TICKS;
        if (blast->left > 0)
            drawing_sprite(drawing, animation_frame(frames, step), blast->x, blast->y,
                           (SpriteStyle){.flip_x = blast->x % 2,
                                         .flip_y = blast->y % 2,
                                         .tint = BLACK,
                                         .tint_percent = drawing->view->calm ? 40 : 0});
    }
    particles_draw(&effects->particles, drawing->frame);
    popups_draw(&effects->popups, FIELD, drawing->frame);
    popups_draw(&effects->medal_popups, FIELD, drawing->frame);
}

static void draw_actors(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    shooter_draw_enemy_signs(drawing);
    shooter_draw_boss_signs(drawing);
    shooter_draw_boss(drawing);
    shooter_draw_enemies(drawing);
    draw_effects(drawing);
    for (int i = 0; i < game->medal_count; i++)
        draw_medal(drawing, &game->medals[i]);
    for (int i = 0; i < game->capsule_count; i++)
        draw_capsule(drawing, &game->capsules[i]);
    shooter_draw_ships(drawing);
    // Last, so that nothing ever hides one.
    for (int i = 0; i < game->enemy_shot_count; i++)
        draw_enemy_shot(drawing, &game->enemy_shots[i]);
}

// A set piece colours the distance more than the rock, which must stay easy to see.
static void draw_world(const Drawing *drawing, Point shake)
{
    const Shooter *game = drawing->game;
    const Scenery *scenery = &drawing->art->sceneries[game->stage->scenery];
    const SetPieceDesign *mood = &shooter_set_pieces[game->mood];
    shooter_draw_backdrop(drawing, scenery, game->scroll);
    if (game->mood_depth > 0)
        frame_fade(drawing->frame, mood->tint, game->mood_depth * mood->tint_percent,
                   FADE_TICKS * 100);
    if (game->scroll_speed > SCROLL_SPEED)
        shooter_draw_streaks(drawing->frame, game->scroll / 2,
                             (game->scroll_speed - SCROLL_SPEED) / 9, 2);
    shooter_draw_landscape(drawing, shake);
    shooter_draw_foreground(drawing, scenery, game->scroll);
    int departure = shooter_departure(game);
    if (game->act == ACT_CLEARED && departure > 0)
        shooter_draw_streaks(drawing->frame, departure * departure, departure / 5, 1);
}

// Out of FADE_TICKS. The first stage does not fade in.
static int darkness(const Shooter *game)
{
    int ticks = game->act_ticks;
    if (game->act == ACT_CLEARED)
        return ticks - (CLEARED_TICKS - FADE_TICKS);
    if (game->act == ACT_ENDING)
        return FADE_TICKS - min(min(ticks, abs(ticks - HOMECOMING)), ENDING_TICKS - ticks);
    return game->stage_number > 1 ? FADE_TICKS - game->stage_ticks : 0;
}

void shooter_draw(const void *state, const GameView *view, Frame *frame)
{
    const Shooter *game = state;
    const ShooterContent *art = game->content;
    const Drawing drawing = {game, art, view, frame, art->palettes[view->colour_blind][0]};
    int shaking = view->calm ? 0 : game->effects.shake;
    Point shake = {shake_offset(shaking, 0), shake_offset(shaking, 1)};
    if (game->act == ACT_ENDING) {
        shooter_draw_ending(&drawing, shake);
        draw_effects(&drawing);
        shooter_draw_epilogue(&drawing);
    } else {
        draw_world(&drawing, shake);
        shooter_draw_notice(&drawing);
        frame_layer(frame, LAYER_ACTORS, shake.x, shake.y);
        draw_actors(&drawing);
    }
    shooter_draw_tally(&drawing);
    if (darkness(game) > 0)
        frame_fade(frame, BLACK, darkness(game), FADE_TICKS);
    shooter_draw_status(&drawing);
}
