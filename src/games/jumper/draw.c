// Puts the picture together, from back to front.
#include "games/jumper/draw.h"

#include "canvas/shake.h"

enum { IRIS_TICKS = 14, IRIS_RADIUS = 150, IRIS_BAND = 2 };

static int shake_ticks(const Effects *effects)
{
    const int *ages = effects->ages;
    int heavy = min(min(ages[EVENT_DEATH], ages[EVENT_CRASH]),
                    min(ages[EVENT_BOSS_HIT], ages[EVENT_BOSS_DOWN] / 3));
    return max(max(14 - heavy, 8 - min(ages[EVENT_CRATE], ages[EVENT_DOOR])),
               4 - min(ages[EVENT_DASH], ages[EVENT_STOMP]));
}

// The part of the stage where the backdrop can be seen. Caves and towers often hide much of it.
static Rect find_sky(const Level *level, Rect tiles, Point camera)
{
    Point least = {INT16_MAX, INT16_MAX}, most = {INT16_MIN, INT16_MIN};
    for (int row = tiles.y; row < tiles.y + tiles.height; row++) {
        for (int col = tiles.x; col < tiles.x + tiles.width; col++) {
            Tile tile = level_tile(level, col, row);
            if (tile.kind != KIND_GROUND && tile.air != KIND_INDOORS) {
                least = (Point){min(least.x, col), min(least.y, row)};
                most = (Point){max(most.x, col + 1), max(most.y, row + 1)};
            }
        }
    }
    if (most.x < least.x)
        return (Rect){0};
    return (Rect){least.x * TILE - camera.x - PIXELS(1), least.y * TILE - camera.y - PIXELS(1),
                  (most.x - least.x) * TILE + PIXELS(2), (most.y - least.y) * TILE + PIXELS(2)};
}

Drawing jumper_drawing(const Jumper *jumper, const GameView *view, Frame *frame)
{
    const Art *art = &jumper->content->art;
    const Level *level = jumper->play.level;
    int shake = view->calm ? 0 : shake_ticks(&jumper->effects);
    Point camera = {jumper->play.camera.at.x + shake_offset(shake, 0),
                    jumper->play.camera.at.y + shake_offset(shake, 1)};
    Rect tiles = tiles_under((Rect){camera.x - PIXELS(2), camera.y - PIXELS(2),
                                    STAGE_WIDTH + PIXELS(4), STAGE_HEIGHT + PIXELS(4)});
    return (Drawing){
        .frame = frame,
        .jumper = jumper,
        .play = &jumper->play,
        .level = level,
        .effects = &jumper->effects,
        .view = view,
        .art = art,
        .scenery = &art->sceneries[level->scenery],
        .land = art->sceneries[level->scenery].palettes[level->light],
        .actors = view->colour_blind ? art->colour_blind : art->standard,
        .camera = camera,
        .tiles = tiles,
        .sky = {frame, find_sky(level, tiles, camera), camera.x},
        .time = jumper->age % (1 << 20),
    };
}

// From 0, shut, to IRIS_TICKS, open.
static int iris_opening(const Jumper *jumper)
{
    if (jumper->phase == PHASE_LOST)
        return jumper->lives > 0 ? LOST_TICKS - jumper->phase_ticks : IRIS_TICKS;
    if (!has_lives(jumper) &&
        (jumper->phase == PHASE_CLEARED || jumper->ticks == jumper->phase_ticks))
        return IRIS_TICKS;
    if (jumper->phase == PHASE_CLEARED)
        return CLEARED_TICKS - jumper->phase_ticks;
    return jumper->phase == PHASE_OVER ? IRIS_TICKS : jumper->phase_ticks + 3;
}

static void draw_iris(const Drawing *drawing)
{
    int opening = iris_opening(drawing->jumper);
    if (opening >= IRIS_TICKS)
        return;
    Point at = drawing->play->hero.at;
    int x = at.x - drawing->camera.x, y = (at.y - HERO_HEIGHT / 2 - drawing->camera.y) / PIXELS(1);
    int64_t radius = lerp(0, IRIS_RADIUS, opening * opening, IRIS_TICKS * IRIS_TICKS);
    frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
    for (int row = 0; row < STAGE_PIXELS_Y; row += IRIS_BAND) {
        int64_t down = row + IRIS_BAND / 2 - y;
        int half = PIXELS(square_root(radius * radius - down * down));
        frame_rect(drawing->frame, (Rect){0, PIXELS(row), x - half, PIXELS(IRIS_BAND)}, INK_DARK);
        frame_rect(drawing->frame, (Rect){x + half, PIXELS(row), STAGE_WIDTH, PIXELS(IRIS_BAND)},
                   INK_DARK);
    }
}

void jumper_draw_world(const Drawing *drawing)
{
    jumper_draw_backdrop(drawing);
    jumper_draw_plants(drawing);
    jumper_draw_landmarks(drawing);
    jumper_draw_things(drawing);
    if (drawing->jumper->phase == PHASE_ENDING)
        jumper_draw_family(drawing);
    jumper_draw_foes(drawing);
    jumper_draw_ghost(drawing);
    jumper_draw_heroes(drawing);
    jumper_draw_terrain(drawing);
    jumper_draw_limit(drawing);
    jumper_draw_boss(drawing);
    jumper_draw_shots(drawing);
    open_world(drawing, LAYER_ACTORS);
    particles_draw(&drawing->effects->particles, drawing->frame);
    Rect below_status = {drawing->camera.x, drawing->camera.y + ROWS(1), STAGE_WIDTH,
                         STAGE_HEIGHT - ROWS(1)};
    popups_draw(&drawing->effects->popups, below_status, drawing->frame);
}

void jumper_draw(const void *state, const GameView *view, Frame *frame)
{
    Drawing drawing = jumper_drawing(state, view, frame);
    jumper_draw_world(&drawing);
    jumper_draw_cards(&drawing);
    draw_iris(&drawing);
    jumper_draw_status(&drawing);
}
