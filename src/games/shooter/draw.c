// Puts the picture together, and draws the enemies, capsules and explosions.
#include "games/shooter/draw.h"

#include "canvas/shake.h"

static void draw_enemy(const Canvas *canvas, const Enemy *enemy)
{
    const Body *body = &enemy->body;
    const Colour *ink = canvas->inks->of;
    bool gold = enemy_carries_prize(canvas->game, enemy);
    SpriteStyle style = {.flip_x = body->dx > 0,
                         .flip_y = enemy->inverted && enemy_is_grounded(enemy),
                         .palette = gold ? canvas->art->gold : canvas->inks};
    if (flash_shows(enemy->flash) && !canvas->view->calm) {
        style.tint = WHITE;
        style.tint_percent = 85;
    } else if (enemy_is_taking_aim(enemy)) {
        style.tint = ink['M'];
        style.tint_percent = lerp(60, 15, enemy->reload, SHOT_WARNING);
    }
    int step = enemy->kind == ROCKET ? enemy->step > 0 : enemy->age / 7;
    canvas_sprite(canvas, animation_frame(canvas->art->enemies[enemy->kind], step), body->x,
                  body->y, style);
    if (enemy_is_taking_aim(enemy))
        canvas_ring(canvas, body, PIXELS(4) + enemy->reload * 36, 4, FULL_TURN / 8, '+', ink['N']);
    else if (gold)
        canvas_glyph(canvas, body->x, body->y - body->half_height - PIXELS(2), U'★', ink['y']);
}

// A dark rim sets it off from bright scenery.
static void draw_enemy_shot(const Canvas *canvas, const Body *shot)
{
    const int rim = PIXELS(1) * 2 / 5, wide = PIXELS(2) + rim, narrow = PIXELS(1) + rim;
    frame_rect(canvas->frame, (Rect){shot->x - wide, shot->y - narrow, 2 * wide, 2 * narrow},
               canvas->inks->of['K']);
    frame_rect(canvas->frame, (Rect){shot->x - narrow, shot->y - wide, 2 * narrow, 2 * wide},
               canvas->inks->of['K']);
    canvas_sprite(canvas, animation_frame(canvas->art->enemy_shot, canvas->game->clock / 6),
                  shot->x, shot->y, (SpriteStyle){.palette = canvas->inks});
}

static void draw_capsule(const Canvas *canvas, const Capsule *capsule)
{
    static const char32_t letters[PRIZE_COUNT + 1] = U" SL○CB♥";
    static const char inks[PRIZE_COUNT + 1] = " oCtygr";
    const Body *body = &capsule->body;
    Palette palette = *canvas->inks;
    palette.of['P'] = palette.of[(int)inks[capsule->prize]];
    canvas_sprite(canvas, animation_frame(canvas->art->capsule, canvas->game->clock / 12), body->x,
                  body->y, (SpriteStyle){.palette = &palette});
    frame_glyph(canvas->frame, body->x - COLS(1) / 2, body->y - ROWS(1) / 2,
                letters[capsule->prize], WHITE, palette.of['K']);
    canvas_ring(canvas, body, PIXELS(8), 3, canvas->game->clock * 3, U'·', palette.of['P']);
}

static void draw_effects(const Canvas *canvas)
{
    const Effects *effects = &canvas->game->effects;
    for (const Blast *blast = effects->blasts; blast < effects->blasts + MAX_BLASTS; blast++) {
        Animation frames = blast->large ? canvas->art->large_blast : canvas->art->small_blast;
        int step = (BLAST_TICKS - blast->left) * frames.count / BLAST_TICKS;
        if (blast->left > 0)
            canvas_sprite(canvas, animation_frame(frames, step), blast->x, blast->y,
                          (SpriteStyle){.flip_x = blast->x % 2,
                                        .flip_y = blast->y % 2,
                                        .tint = BLACK,
                                        .tint_percent = canvas->view->calm ? 40 : 0});
    }
    particles_draw(&effects->particles, canvas->frame);
    popups_draw(&effects->popups, FIELD, canvas->frame);
}

static void draw_warp(const Canvas *canvas, int ticks)
{
    for (int row = 1; row < STAGE_ROWS - 1; row++) {
        uint32_t luck = random_at(row, 7);
        int x = wrap((int)(luck % STAGE_WIDTH) - ticks * ticks * (6 + (int)(luck / 64 % 8)),
                     STAGE_WIDTH + COLS(16)) -
                COLS(16);
        for (int i = 0; i < ticks / 5; i++)
            frame_glyph(canvas->frame, x + COLS(i), ROWS(row), U'─',
                        colour_mix(WHITE, RGB(0x3060c0), i, ticks / 5), NO_COLOUR);
    }
}

static void draw_actors(const Canvas *canvas)
{
    const Shooter *game = canvas->game;
    shooter_draw_lanes(canvas);
    shooter_draw_boss(canvas);
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].health > 0)
            draw_enemy(canvas, &game->enemies[i]);
    draw_effects(canvas);
    for (int i = 0; i < game->capsule_count; i++)
        draw_capsule(canvas, &game->capsules[i]);
    shooter_draw_ships(canvas);
    // Last, so that nothing ever hides one.
    for (int i = 0; i < game->enemy_shot_count; i++)
        draw_enemy_shot(canvas, &game->enemy_shots[i]);
}

// Out of FADE_TICKS. The first stage does not fade in.
static int darkness(const Shooter *game)
{
    if (game->act == ACT_CLEARED)
        return game->act_ticks - (CLEARED_TICKS - FADE_TICKS);
    return game->act == ACT_FLIGHT && game->stage_number > 1 ? FADE_TICKS - game->act_ticks : 0;
}

void shooter_draw(const void *state, const GameView *view, Frame *frame)
{
    const Shooter *game = state;
    const ShooterContent *art = game->content;
    const Canvas canvas = {game, art, view, frame, art->palettes[view->colour_blind][0]};
    const Scenery *scenery = &art->sceneries[game->stage->scenery];
    int shaking = view->calm ? 0 : game->effects.shake;
    int shake_x = shake_offset(shaking, 0), shake_y = shake_offset(shaking, 1);

    shooter_draw_backdrop(scenery, game->scroll, game->clock, frame);
    frame_layer(frame, LAYER_SCENERY, shake_x - game->scroll, shake_y);
    shooter_draw_landscape(scenery, game->stage, frame);
    if (game->act == ACT_CLEARED && shooter_departure(game) > 0) {
        frame_layer(frame, LAYER_SCENERY, 0, 0);
        draw_warp(&canvas, shooter_departure(game));
    }
    shooter_draw_announcement(&canvas);
    frame_layer(frame, LAYER_ACTORS, shake_x, shake_y);
    draw_actors(&canvas);
    if (darkness(game) > 0)
        frame_fade(frame, BLACK, darkness(game), FADE_TICKS);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    shooter_draw_gauges(&canvas);
}
