// What moves on the floor: hedgehogs, flames, gates, switches, and an arena's closing walls.
#include "games/snake/snake.h"

enum { GLOW_STEPS = 7, WARNING_TICKS = 80 };

int snake_ring_heat(const SnakeGame *game, int tile)
{
    const Field *field = &game->field;
    int ring = snake_ring_of(field->level, tile), next = max(1, field->closed_rings);
    if (field->snake_count == 1 || ring > next || field->level->ground[tile] != FLOOR)
        return 0;
    if (ring < next)
        return 100;
    return game->phase == PHASE_MOVING ? lerp(60, 0, snake_ticks_to_ring(game), WARNING_TICKS) : 0;
}

static Rect square_at(int tile, int size)
{
    Point middle = tile_middle(tile);
    return (Rect){middle.x - size / 2, middle.y - size / 2, size, size};
}

static void draw_closing(int tile, int heat, const Palette *palette, Frame *frame)
{
    if (heat < 100) {
        frame_rect(frame, square_at(tile, TILE * heat / 100), palette->of['Z']);
        return;
    }
    frame_rect(frame, square_at(tile, TILE), palette->of['U']);
    frame_rect(frame, square_at(tile, TILE - 2 * DOT),
               palette->of[(tile_col(tile) + tile_row(tile)) % 2 ? 'Q' : 'U']);
}

// A snake that lies over a vent smothers it.
static void draw_vent(const SnakeGame *game, int tile, const Palette *palette, Frame *frame)
{
    int phase = snake_vent_phase(&game->field, tile), glow = phase - (VENT_PERIOD - GLOW_STEPS);
    if (phase < VENT_STEPS && !game->field.taken[tile])
        sprite_draw_posed(
            frame, animation_frame(game->content->flame, (int)(game->effects.clock / 5 % 3) + tile),
            (Pose){point_towards(tile_middle(tile), NORTH, DOT / 2), SNUG_DOT,
                   snake_upright(frame)},
            palette);
    else if (glow >= 0)
        frame_rect(frame, square_at(tile, (2 + glow * 4 / GLOW_STEPS) * DOT),
                   colour_mix(palette->of['Q'], palette->of['Z'], glow, GLOW_STEPS));
}

static void draw_hedgehog(const SnakeGame *game, const Hedgehog *hedgehog, const Palette *palette,
                          Frame *frame)
{
    Point from = tile_middle(hedgehog->last_tile), to = tile_middle(hedgehog->tile);
    int part = game->field.steps % PATROL_STEPS * STRIDE + game->progress,
        whole = PATROL_STEPS * STRIDE;
    sprite_draw_posed(frame,
                      animation_frame(game->content->hedgehog, (int)(game->effects.clock / 8 % 2)),
                      (Pose){{lerp(from.x, to.x, part, whole), lerp(from.y, to.y, part, whole)},
                             DOT + DOT / 8,
                             hedgehog->heading},
                      palette);
}

void snake_draw_features(const SnakeGame *game, const GameView *view, Frame *frame)
{
    const Field *field = &game->field;
    const Palette *palette = skin_of(game, view, 0);
    Palette gates = *palette;
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        Feature feature = field->level->features[tile];
        Pose pose = {tile_middle(tile), DOT, EAST};
        int heat = snake_ring_heat(game, tile);
        if (heat > 0) {
            draw_closing(tile, heat, palette, frame);
        } else if (feature == VENT || feature == LATE_VENT) {
            draw_vent(game, tile, palette, frame);
        } else if (feature == SHUT_GATE || feature == OPEN_GATE) {
            gates.of['P'] = palette->of[feature == SHUT_GATE ? '2' : '1'];
            sprite_draw_posed(
                frame,
                animation_frame(game->content->gate,
                                !gate_is_shut(feature, field->gates_swapped) || field->taken[tile]),
                pose, &gates);
        } else if (feature == SWITCH) {
            sprite_draw_posed(frame, animation_frame(game->content->lever, field->gates_swapped),
                              pose, palette);
        }
    }
    for (int i = 0; i < field->level->track_count; i++)
        draw_hedgehog(game, &field->hedgehogs[i], palette, frame);
}
