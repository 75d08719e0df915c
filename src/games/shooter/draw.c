// Puts the picture together, and draws the enemies, capsules and explosions.
#include "games/shooter/draw.h"

#include "canvas/shake.h"

static void draw_enemy(const Drawing *drawing, const Enemy *enemy)
{
    const Body *body = &enemy->body;
    const Colour *ink = drawing->inks->of;
    bool gold = enemy_carries_prize(drawing->game, enemy);
    SpriteStyle style = {.flip_x = body->dx > 0,
                         .flip_y = enemy->inverted && enemy_is_grounded(enemy),
                         .palette = gold ? drawing->art->gold : drawing->inks};
    if (flash_shows(enemy->flash) && !drawing->view->calm) {
        style.tint = WHITE;
        style.tint_percent = 85;
    } else if (enemy_is_taking_aim(enemy)) {
        style.tint = ink['M'];
        style.tint_percent = lerp(60, 15, enemy->reload, SHOT_WARNING);
    }
    int step = enemy->kind == ROCKET ? enemy->step > 0 : enemy->age / 7;
    drawing_sprite(drawing, animation_frame(drawing->art->enemies[enemy->kind], step), body->x,
                   body->y, style);
    if (enemy_is_taking_aim(enemy))
        drawing_ring(drawing, body, PIXELS(4) + enemy->reload * 36, 4, FULL_TURN / 8, '+',
                     ink['N']);
    else if (gold)
        drawing_glyph(drawing, body->x, body->y - body->half_height - PIXELS(2), U'★', ink['y']);
}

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

static void draw_capsule(const Drawing *drawing, const Capsule *capsule)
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
}

static void draw_warp(const Drawing *drawing, int ticks)
{
    for (int row = 1; row < STAGE_ROWS - 1; row++) {
        uint32_t luck = random_at(row, 7);
        int x = wrap((int)(luck % STAGE_WIDTH) - ticks * ticks * (6 + (int)(luck / 64 % 8)),
                     STAGE_WIDTH + COLS(16)) -
                COLS(16);
        for (int i = 0; i < ticks / 5; i++)
            frame_glyph(drawing->frame, x + COLS(i), ROWS(row), U'─',
                        colour_mix(WHITE, RGB(0x3060c0), i, ticks / 5), NO_COLOUR);
    }
}

static void draw_actors(const Drawing *drawing)
{
    const Shooter *game = drawing->game;
    shooter_draw_lanes(drawing);
    shooter_draw_boss(drawing);
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].health > 0)
            draw_enemy(drawing, &game->enemies[i]);
    draw_effects(drawing);
    for (int i = 0; i < game->capsule_count; i++)
        draw_capsule(drawing, &game->capsules[i]);
    shooter_draw_ships(drawing);
    // Last, so that nothing ever hides one.
    for (int i = 0; i < game->enemy_shot_count; i++)
        draw_enemy_shot(drawing, &game->enemy_shots[i]);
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
    const Drawing drawing = {game, art, view, frame, art->palettes[view->colour_blind][0]};
    const Scenery *scenery = &art->sceneries[game->stage->scenery];
    int shaking = view->calm ? 0 : game->effects.shake;
    int shake_x = shake_offset(shaking, 0), shake_y = shake_offset(shaking, 1);

    shooter_draw_backdrop(scenery, game->scroll, game->clock, frame);
    frame_layer(frame, LAYER_SCENERY, shake_x - game->scroll, shake_y);
    shooter_draw_landscape(scenery, game->stage, frame);
    if (game->act == ACT_CLEARED && shooter_departure(game) > 0) {
        frame_layer(frame, LAYER_SCENERY, 0, 0);
        draw_warp(&drawing, shooter_departure(game));
    }
    shooter_draw_notice(&drawing);
    frame_layer(frame, LAYER_ACTORS, shake_x, shake_y);
    draw_actors(&drawing);
    if (darkness(game) > 0)
        frame_fade(frame, BLACK, darkness(game), FADE_TICKS);
    shooter_draw_status(&drawing);
}
