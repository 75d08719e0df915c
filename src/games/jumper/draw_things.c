// All that stands, hangs or moves in a level, except the hero.
#include "base/utf8.h"
#include "games/jumper/draw.h"
#include "ui/label.h"

enum {
    SIGN_HEIGHT = PIXELS(24),
    POLE_HEIGHT = PIXELS(19),
    HOIST_TICKS = 20,
    SPRING_TICKS = 10,
    DROP_TICKS = 24,
    RAIL_GAP = PIXELS(4),
};

static const Sprite *thing(const Scene *scene, Kind kind, int step)
{
    return animation_frame(scene->art->things[kind], step);
}

static void draw_sign(const Scene *scene, const Sign *sign)
{
    const Colour *inks = scene->actors->of;
    int width = COLS(utf8_columns(sign->text));
    int x = sign->foot.x - width / COLS(2) * COLS(1), y = sign->foot.y - SIGN_HEIGHT;
    frame_rect(scene->frame, (Rect){sign->foot.x - PIXELS(1), y, PIXELS(2), SIGN_HEIGHT},
               inks['t']);
    frame_rect(scene->frame, (Rect){x - PIXELS(2), y - PIXELS(1), width + PIXELS(4), PIXELS(6)},
               inks['T']);
    frame_rect(scene->frame, (Rect){x - PIXELS(1), y, width + PIXELS(2), ROWS(1)}, inks['s']);
    label_at(scene->frame, x, y, inks['U'], inks['s'], sign->text);
}

static void draw_flag(const Scene *scene, int index)
{
    const Colour *inks = scene->actors->of;
    Point foot = scene->level->flags[index].foot;
    int top = foot.y - POLE_HEIGHT, low = foot.y - PIXELS(8);
    bool raised = index == scene->play->flag;
    frame_rect(scene->frame, (Rect){foot.x - PIXELS(1), top, PIXELS(1), POLE_HEIGHT}, inks['I']);
    frame_rect(scene->frame, (Rect){foot.x - PIXELS(3) / 2, top - PIXELS(2), PIXELS(2), PIXELS(2)},
               inks['Y']);
    sprite_draw_styled(
        scene->frame, raised ? thing(scene, KIND_FLAG, scene->time / 8) : scene->art->furled_flag,
        foot.x, raised ? ease_out(low, top, scene->effects->ages[EVENT_FLAG], HOIST_TICKS) : low,
        (SpriteStyle){.palette = scene->actors});
}

static void draw_exit(const Scene *scene)
{
    Point foot = scene->level->exit;
    bool home = scene->jumper->phase == PHASE_ENDING;
    draw_standing(scene->frame, home ? scene->art->home : thing(scene, KIND_EXIT, 0), foot,
                  (SpriteStyle){0});
    if (!home)
        label_at(scene->frame, foot.x - COLS(2), foot.y - PIXELS(22) + sine(scene->time * 4) / 2,
                 INK_GOLD, NO_COLOUR, "EXIT");
}

// A dotted line shows where a platform or a saw will go.
static void draw_rail(const Scene *scene, const Mover *mover)
{
    Point span = {mover->to.x - mover->from.x, mover->to.y - mover->from.y};
    int dots = max(max(span.x, -span.x), max(span.y, -span.y)) / RAIL_GAP;
    int drop = mover->kind == KIND_SAW ? -PIXELS(5) : 0;
    for (int i = 0; i <= dots && dots > 0; i++)
        frame_glyph(scene->frame, mover->from.x + span.x * i / dots - COLS(1) / 2,
                    mover->from.y + span.y * i / dots + drop, i % dots ? U'·' : U'○', INK_PALE,
                    NO_COLOUR);
}

static bool may_show(const Scene *scene, const Mover *mover)
{
    return mover_may_reach(mover, scene->camera.x + STAGE_WIDTH / 2, STAGE_WIDTH / 2 + 2 * TILE);
}

void jumper_draw_landmarks(const Scene *scene)
{
    const Level *level = scene->level;
    open_world(scene, LAYER_SCENERY);
    for (const Mover *mover = level->movers; mover < level->movers + level->mover_count; mover++)
        if ((mover->kind == KIND_PLATFORM || mover->kind == KIND_SAW) && may_show(scene, mover))
            draw_rail(scene, mover);
    for (int i = 0; i < level->sign_count; i++)
        draw_sign(scene, &level->signs[i]);
    draw_exit(scene);
    open_world(scene, LAYER_ACTORS);
    for (int i = 1; i < level->flag_count && scene->play->difficulty != HARD; i++)
        draw_flag(scene, i);
}

// What will come back leaves its outline.
static void draw_absence(const Scene *scene, Point foot, const char *outline)
{
    label_at(scene->frame, foot.x - COLS(2), foot.y - PIXELS(6), scene->actors->of['i'], NO_COLOUR,
             outline);
}

static void draw_crumble(const Scene *scene, int timer, Point foot)
{
    SpriteStyle style = {.palette = scene->actors};
    int fallen = timer - CRUMBLE_TICKS;
    if (fallen >= 0) {
        draw_absence(scene, foot, "[  ]");
        foot.y += fallen * fallen * 6;
        style.tint = scene->land->of['e'];
        style.tint_percent = lerp(30, 100, fallen, DROP_TICKS);
    } else if (timer > 0) {
        foot.x += sine(timer * 56) / 4;
    }
    if (fallen < DROP_TICKS)
        draw_standing(scene->frame, thing(scene, KIND_CRUMBLE, 0), foot, style);
}

static int step_of(const Scene *scene, Kind kind, int col, int row)
{
    Point foot = tile_foot(col, row), sprung = scene->effects->places[EVENT_SPRING];
    if (kind == KIND_SPRING)
        return scene->effects->ages[EVENT_SPRING] < SPRING_TICKS && sprung.x == foot.x &&
               sprung.y == foot.y;
    if (kind == KIND_DOOR) // the lock is at head height
        return level_tile(scene->level, col, row + 1).kind == KIND_DOOR &&
               level_tile(scene->level, col, row + 2).kind != KIND_DOOR;
    return scene->time / 7 - col;
}

static void draw_tile(const Scene *scene, int col, int row)
{
    Tile tile = level_tile(scene->level, col, row);
    Kind kind = tile.kind;
    Point foot = tile_foot(col, row);
    SpriteStyle style = {.palette = scene->actors, .flip_y = kind == KIND_ROOF_SPIKES};
    if (kind == KIND_LEDGE) {
        sprite_draw_styled(scene->frame, scene->scenery->ledge.frames, col * TILE, row * TILE,
                           (SpriteStyle){.palette = scene->land});
    } else if (kind == KIND_ROOF_SPIKES) {
        sprite_draw_styled(scene->frame, thing(scene, KIND_SPIKES, 0), col * TILE, row * TILE,
                           style);
    } else if (kind == KIND_CRUMBLE) {
        draw_crumble(scene, scene->play->timers[tile.slot], foot);
    } else if (kind == KIND_GEM && scene->play->timers[tile.slot] > 0) {
        draw_absence(scene, foot, " <> ");
    } else if (kind >= KIND_SPIKES && kind <= KIND_CRATE &&
               !(kind >= KIND_COIN && prize_is_gone(scene->play, tile.slot))) {
        if (kind >= KIND_GEM && kind <= KIND_KEY)
            foot.y += sine(scene->time * 3 + col * 24) / 3 - PIXELS(1);
        draw_standing(scene->frame, thing(scene, kind, step_of(scene, kind, col, row)), foot,
                      style);
    }
}

static void draw_mover(const Scene *scene, const Mover *mover)
{
    int clock = scene->play->clock;
    Point at = jumper_mover_at(mover, clock);
    if (!mover_is_present(scene->play, mover)) {
        if (mover->kind == KIND_BAT)
            draw_absence(scene, at, "z z ");
        return;
    }
    SpriteStyle style = {.palette = scene->actors,
                         .flip_x = mover->kind < KIND_PLATFORM &&
                                   jumper_mover_at(mover, clock + 1).x < at.x};
    const Sprite *sprite =
        thing(scene, mover->kind, scene->time / (mover->kind == KIND_SAW ? 3 : 7));
    if (mover->kind == KIND_PLATFORM)
        at.y += PIXELS(sprite->height);
    else if (mover->kind == KIND_SAW)
        at.y += PIXELS(2);
    draw_standing(scene->frame, sprite, at, style);
}

void jumper_draw_things(const Scene *scene)
{
    const Level *level = scene->level;
    Rect tiles = scene->tiles;
    open_world(scene, LAYER_ACTORS);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++)
        for (int col = tiles.x; col < tiles.x + tiles.width; col++)
            draw_tile(scene, col, row);
    for (const Mover *mover = level->movers; mover < level->movers + level->mover_count; mover++)
        if (may_show(scene, mover))
            draw_mover(scene, mover);
}
