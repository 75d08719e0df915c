// All that stands, hangs or moves in a level, except the hero, the hunters and the bosses.
#include "base/utf8.h"
#include "games/jumper/draw.h"

enum {
    SIGN_HEIGHT = PIXELS(24),
    POLE_HEIGHT = PIXELS(19),
    HOIST_TICKS = 20,
    SPRING_TICKS = 10,
    DROP_TICKS = 24,
    RAIL_GAP = PIXELS(4),
    EXIT_RISE_TICKS = 40,
    BEAT_WARNING_TICKS = 24,
};

static const Sprite *thing(const Drawing *drawing, Kind kind, int step)
{
    return animation_frame(drawing->art->things[kind], step);
}

static void draw_sign(const Drawing *drawing, const Sign *sign)
{
    const Colour *inks = drawing->actors->of;
    int width = COLS(utf8_columns(_(sign->text)));
    int x = sign->foot.x - width / COLS(2) * COLS(1), y = sign->foot.y - SIGN_HEIGHT;
    frame_rect(drawing->frame, (Rect){sign->foot.x - PIXELS(1), y, PIXELS(2), SIGN_HEIGHT},
               inks['t']);
    frame_rect(drawing->frame, (Rect){x - PIXELS(2), y - PIXELS(1), width + PIXELS(4), PIXELS(6)},
               inks['T']);
    frame_rect(drawing->frame, (Rect){x - PIXELS(1), y, width + PIXELS(2), ROWS(1)}, inks['s']);
    frame_text(drawing->frame, x, y, inks['U'], inks['s'], _(sign->text));
}

static void draw_flag(const Drawing *drawing, int index)
{
    const Colour *inks = drawing->actors->of;
    Point foot = drawing->level->flags[index].foot;
    int top = foot.y - POLE_HEIGHT, low = foot.y - PIXELS(8);
    bool raised = index == drawing->play->flag;
    frame_rect(drawing->frame, (Rect){foot.x - PIXELS(1), top, PIXELS(1), POLE_HEIGHT}, inks['I']);
    frame_rect(drawing->frame,
               (Rect){foot.x - PIXELS(3) / 2, top - PIXELS(2), PIXELS(2), PIXELS(2)}, inks['Y']);
    sprite_draw_styled(
        drawing->frame,
        raised ? thing(drawing, KIND_FLAG, drawing->time / 8) : drawing->art->furled_flag, foot.x,
        raised ? ease_out(low, top, drawing->effects->ages[EVENT_FLAG], HOIST_TICKS) : low,
        (SpriteStyle){.palette = drawing->actors});
}

static void draw_exit(const Drawing *drawing)
{
    Point foot = drawing->level->exit;
    bool home = drawing->jumper->phase == PHASE_ENDING;
    if (boss_bars_exit(drawing->play))
        return;
    if (drawing->effects->ages[EVENT_BOSS_DOWN] < EXIT_RISE_TICKS) // out of the ground
        foot.y += lerp(3 * TILE, 0, drawing->effects->ages[EVENT_BOSS_DOWN], EXIT_RISE_TICKS);
    draw_standing(drawing->frame, home ? drawing->art->home : thing(drawing, KIND_EXIT, 0), foot,
                  (SpriteStyle){0});
    if (!home)
        frame_text(drawing->frame, foot.x - COLS(utf8_columns(_("EXIT"))) / 2,
                   foot.y - PIXELS(22) + sine(drawing->time * 4) / 2, INK_GOLD, NO_COLOUR,
                   _("EXIT"));
}

// A dotted line shows where a platform or a saw will go.
static void draw_rail(const Drawing *drawing, const Mover *mover)
{
    Point span = {mover->to.x - mover->from.x, mover->to.y - mover->from.y};
    int dots = max(max(span.x, -span.x), max(span.y, -span.y)) / RAIL_GAP;
    int drop = mover->kind == KIND_SAW ? -PIXELS(5) : 0;
    for (int i = 0; i <= dots && dots > 0; i++)
        frame_glyph(drawing->frame, mover->from.x + span.x * i / dots - COLS(1) / 2,
                    mover->from.y + span.y * i / dots + drop, i % dots ? U'·' : U'○', INK_PALE,
                    NO_COLOUR);
}

static bool may_show(const Drawing *drawing, const Mover *mover)
{
    return mover_may_reach(mover, drawing->camera.x + STAGE_WIDTH / 2, STAGE_WIDTH / 2 + 2 * TILE);
}

void jumper_draw_landmarks(const Drawing *drawing)
{
    const Level *level = drawing->level;
    open_world(drawing, LAYER_SCENERY);
    for (const Mover *mover = level->movers; mover < level->movers + level->mover_count; mover++)
        if ((mover->kind == KIND_PLATFORM || mover->kind == KIND_SAW) && may_show(drawing, mover))
            draw_rail(drawing, mover);
    for (int i = 0; i < level->sign_count; i++)
        draw_sign(drawing, &level->signs[i]);
    draw_exit(drawing);
    open_world(drawing, LAYER_ACTORS);
    for (int i = 1; i < level->flag_count && drawing->play->difficulty != HARD; i++)
        draw_flag(drawing, i);
}

// What will come back leaves its outline.
static void draw_absence(const Drawing *drawing, Point foot, const char *outline)
{
    frame_text(drawing->frame, foot.x - COLS(2), foot.y - PIXELS(6), drawing->actors->of['i'],
               NO_COLOUR, outline);
}

static void draw_crumble(const Drawing *drawing, int timer, Point foot)
{
    SpriteStyle style = {.palette = drawing->actors};
    int fallen = timer - CRUMBLE_TICKS;
    if (fallen >= 0) {
        draw_absence(drawing, foot, "[  ]");
        foot.y += fallen * fallen * 6;
        style.tint = drawing->land->of['e'];
        style.tint_percent = lerp(30, 100, fallen, DROP_TICKS);
    } else if (timer > 0) {
        foot.x += sine(timer * 56) / 4;
    }
    if (fallen < DROP_TICKS)
        draw_standing(drawing->frame, thing(drawing, KIND_CRUMBLE, 0), foot, style);
}

// The light in a clock's block drains as its turn goes by, and at the last it trembles.
static void draw_block(const Drawing *drawing, Kind kind, Point foot)
{
    bool solid = drawing->play->solid_blocks & block_bit(kind), timed = kind >= KIND_TICK;
    int left = BEAT_TICKS - drawing->play->clock % BEAT_TICKS;
    if (timed && solid && left < BEAT_WARNING_TICKS)
        foot.x += sine(left * 56) / 4;
    draw_standing(drawing->frame, thing(drawing, kind, !solid), foot,
                  (SpriteStyle){.palette = drawing->actors});
    int height = PIXELS(solid ? (4 * left - 1) / BEAT_TICKS + 1 : 2 * (left < BEAT_WARNING_TICKS));
    if (timed)
        frame_rect(drawing->frame,
                   (Rect){foot.x - PIXELS(2), foot.y - PIXELS(2) - height, PIXELS(4), height},
                   solid ? WHITE : drawing->actors->of[kind == KIND_TICK ? 'R' : 'C']);
}

// A streak in each tile, which hands on to the next one downwind.
static void draw_wind(const Drawing *drawing, Kind air, int col, int row)
{
    const int length = PIXELS(5), thickness = PIXELS(1) / 2;
    int flow = drawing->time * (air == KIND_WIND_RIGHT ? 200 : -200),
        passed = floor_div(flow, TILE);
    bool upright = air == KIND_UPDRAFT;
    uint32_t luck = upright ? random_at(col, row - passed) : random_at(col - passed, row);
    int along = wrap(flow, TILE) - length / 2, across = PIXELS((int)(luck % 8));
    Colour ink = colour_mix(drawing->land->of['h'], WHITE, 2 + (int)(luck / 8 % 3), 4);
    if (upright)
        frame_rect(drawing->frame,
                   (Rect){col * TILE + across, row * TILE + along, thickness, length}, ink);
    else
        frame_rect(drawing->frame,
                   (Rect){col * TILE + along, row * TILE + across, length, thickness}, ink);
    if (luck / 32 % 4 == 0)
        frame_glyph_around(drawing->frame,
                           upright ? (Point){col * TILE + TILE / 2, row * TILE + along}
                                   : (Point){col * TILE + along, row * TILE + TILE / 2},
                           U"^<>"[air - KIND_UPDRAFT], WHITE);
}

static int step_of(const Drawing *drawing, Kind kind, int col, int row)
{
    Point foot = tile_foot(col, row), sprung = drawing->effects->places[EVENT_SPRING];
    if (kind == KIND_SPRING)
        return drawing->effects->ages[EVENT_SPRING] < SPRING_TICKS && sprung.x == foot.x &&
               sprung.y == foot.y;
    if (kind == KIND_DOOR) // the lock is at head height
        return level_tile(drawing->level, col, row + 1).kind == KIND_DOOR &&
               level_tile(drawing->level, col, row + 2).kind != KIND_DOOR;
    return drawing->time / 7 - col;
}

static void draw_tile(const Drawing *drawing, int col, int row)
{
    Tile tile = level_tile(drawing->level, col, row);
    Kind kind = tile.kind;
    Point foot = tile_foot(col, row);
    SpriteStyle style = {.palette = drawing->actors, .flip_y = kind == KIND_ROOF_SPIKES};
    if (tile.air >= KIND_UPDRAFT)
        draw_wind(drawing, tile.air, col, row);
    if (kind_swaps(kind)) {
        draw_block(drawing, kind, foot);
    } else if (kind == KIND_LEDGE) {
        sprite_draw_styled(drawing->frame, drawing->scenery->ledge.frames, col * TILE, row * TILE,
                           (SpriteStyle){.palette = drawing->land});
    } else if (kind == KIND_ROOF_SPIKES) {
        sprite_draw_styled(drawing->frame, thing(drawing, KIND_SPIKES, 0), col * TILE, row * TILE,
                           style);
    } else if (kind == KIND_CRUMBLE) {
        draw_crumble(drawing, drawing->play->timers[tile.slot], foot);
    } else if (kind == KIND_GEM && drawing->play->timers[tile.slot] > 0) {
        draw_absence(drawing, foot, " <> ");
    } else if (kind >= KIND_SPIKES && kind <= KIND_CRATE &&
               !(kind >= KIND_COIN && prize_is_gone(drawing->play, tile.slot))) {
        if (kind >= KIND_GEM && kind <= KIND_KEY)
            foot.y += sine(drawing->time * 3 + col * 24) / 3 - PIXELS(1);
        draw_standing(drawing->frame, thing(drawing, kind, step_of(drawing, kind, col, row)), foot,
                      style);
    }
}

static void draw_mover(const Drawing *drawing, const Mover *mover)
{
    int clock = drawing->play->clock;
    Point at = jumper_mover_at(mover, clock);
    if (!mover_is_present(drawing->play, mover)) {
        if (mover->kind == KIND_BAT)
            draw_absence(drawing, at, "z z ");
        return;
    }
    SpriteStyle style = {.palette = drawing->actors,
                         .flip_x = mover->kind < KIND_PLATFORM &&
                                   jumper_mover_at(mover, clock + 1).x < at.x};
    const Sprite *sprite =
        thing(drawing, mover->kind, drawing->time / (mover->kind == KIND_SAW ? 3 : 7));
    if (mover->kind == KIND_PLATFORM)
        at.y += PIXELS(sprite->height);
    else if (mover->kind == KIND_SAW)
        at.y += PIXELS(2);
    draw_standing(drawing->frame, sprite, at, style);
}

void jumper_draw_things(const Drawing *drawing)
{
    const Level *level = drawing->level;
    Rect tiles = drawing->tiles;
    open_world(drawing, LAYER_ACTORS);
    for (int row = tiles.y; row < tiles.y + tiles.height; row++)
        for (int col = tiles.x; col < tiles.x + tiles.width; col++)
            draw_tile(drawing, col, row);
    for (const Mover *mover = level->movers; mover < level->movers + level->mover_count; mover++)
        if (may_show(drawing, mover))
            draw_mover(drawing, mover);
}
