// Steering: how a piece enters, moves, falls and comes to lock.
#include "games/blocks/side.h"

enum {
    SOFT_DROP = ONE_ROW / 2,
    SLOWEST_ITEM = 2 * ONE_ROW / TICKS_PER_SECOND,
    FASTEST_ITEM = 6 * ONE_ROW / TICKS_PER_SECOND,
    CLASSIC_LOCK_HASTE = 5,
    HARD_DROP_POINTS = 2,
};

void side_start(Side *side, Rules rules, int level, uint32_t seed, int round)
{
    uint32_t stream = 2 * (uint32_t)round;
    *side = (Side){
        .rules = rules,
        .dealer = dealer_start(random_seeded(seed, stream),
                               rules.items ? rules_pace(&rules)->item_spacing : 0),
        .garbage.random = random_seeded(seed, stream + 1),
        .first_level = level,
        .gravity = rules_gravity(&rules, level),
    };
}

int side_level(const Side *side)
{
    return min(side->first_level + side->lines / LINES_PER_LEVEL, TOP_LEVEL);
}

// Items keep to a speed at which they can be aimed, whatever the level.
int side_gravity(const Side *side, Kind kind)
{
    return kind_is_item(kind) ? clamp(side->gravity, SLOWEST_ITEM, FASTEST_ITEM) : side->gravity;
}

bool side_can_hold(const Side *side)
{
    return side->rules.modern && !side->flight.from_hold;
}

bool side_has_piece(const Side *side)
{
    return side->phase == SIDE_STEERING || side->phase == SIDE_CRUSHING;
}

void side_receive(Side *side, int garbage_rows)
{
    garbage_queue(&side->garbage, garbage_rows, rules_pace(&side->rules)->garbage_ticks);
}

static Cues enter(Side *side, Kind kind, int shots)
{
    Piece piece = piece_at_entry(kind);
    if (!piece_fits(&side->well, piece)) {
        side->phase = SIDE_BURIED;
        return CUE(CUE_TOP_OUT);
    }
    piece_fall(&side->well, &piece, 1);
    side->phase = SIDE_STEERING;
    side->flight =
        (Flight){.piece = piece, .lowest = piece.y, .shots = shots, .shot_wait = SHOT_TICKS};
    side->situation++;
    return kind_is_item(kind) ? CUE(CUE_ITEM) : 0;
}

static Cues enter_next(Side *side)
{
    Kind kind = dealer_deal(&side->dealer);
    return enter(side, kind, item_shots(kind));
}

static Cues hold(Side *side)
{
    Flight put_by = side->flight;
    Cues cues =
        side->held == NOTHING ? enter_next(side) : enter(side, side->held, side->held_shots);
    side->held = put_by.piece.kind;
    side->held_shots = put_by.shots;
    side->flight.from_hold = true;
    gesture_forget_drops(&side->gesture);
    return cues | CUE(CUE_HOLD);
}

static Cues steer(Side *side, Intent intent)
{
    Flight *flight = &side->flight;
    Piece before = flight->piece;
    Cues cues = 0;
    for (int step = sign(intent.turn); intent.turn != 0; intent.turn -= step)
        if (piece_turn(&side->well, &flight->piece, step))
            cues |= CUE(CUE_TURN);
    for (int step = sign(intent.shift); intent.shift != 0; intent.shift -= step)
        if (piece_shift(&side->well, &flight->piece, step))
            cues |= CUE(CUE_SHIFT);

    // A kick upwards spends a reset too, or a piece could hop for ever without resting.
    bool spends_reset = flight->piece.y > before.y || piece_rests(&side->well, before);
    if (cues && spends_reset && flight->resets < MAX_LOCK_RESETS) {
        flight->resets++;
        flight->rest_ticks = 0;
    }
    return cues;
}

static Cues fall(Side *side, bool soft_drop)
{
    Flight *flight = &side->flight;
    flight->fallen += side_gravity(side, flight->piece.kind) + (soft_drop ? SOFT_DROP : 0);
    int due = flight->resets == MAX_LOCK_RESETS ? WELL_ROWS : flight->fallen / ONE_ROW;
    int rows = piece_fall(&side->well, &flight->piece, due);
    flight->fallen %= ONE_ROW;
    if (soft_drop)
        side_add_points(side, rows);
    if (flight->piece.y < flight->lowest) {
        flight->lowest = flight->piece.y;
        flight->resets = flight->rest_ticks = 0;
    }
    if (!piece_rests(&side->well, flight->piece))
        return 0;

    flight->fallen = 0;
    flight->rest_ticks += soft_drop && !side->rules.modern ? CLASSIC_LOCK_HASTE : 1;
    if (flight->rest_ticks >= rules_pace(&side->rules)->lock_ticks)
        return side_lock(side);
    return rows > 0 ? CUE(CUE_TOUCH) : 0;
}

static Cues hard_drop(Side *side)
{
    side->report.dropped = piece_fall(&side->well, &side->flight.piece, WELL_ROWS);
    side_add_points(side, side->report.dropped * HARD_DROP_POINTS);
    return CUE(CUE_HARD_DROP) | side_lock(side);
}

static Cues fly(Side *side, Intent intent)
{
    if (intent.hold && side_can_hold(side))
        return hold(side);
    Flight *flight = &side->flight;
    Cues cues = steer(side, intent);
    if (intent.hard_drop)
        return cues | hard_drop(side);
    if (flight->shots > 0 && (intent.turn != 0 || --flight->shot_wait == 0))
        return cues | side_shoot(side);

    // A tap moves a whole row at once, however short it is.
    if (intent.nudge)
        flight->fallen = max(flight->fallen, ONE_ROW - SOFT_DROP);
    return cues | fall(side, intent.soft_drop);
}

static Intent combine(Intent early, Intent now)
{
    now.shift += early.shift;
    now.turn += early.turn;
    now.hold |= early.hold;
    return now;
}

static Cues watch_height(Side *side)
{
    bool was = side->in_danger;
    side->in_danger = side->phase != SIDE_BURIED &&
                      well_height(&side->well) + side->garbage.count >= DANGER_HEIGHT;
    return side->in_danger && !was ? CUE(CUE_DANGER) : 0;
}

static Cues act(Side *side, Pad pad)
{
    Intent intent = gesture_read(&side->gesture, &side->rules, pad);
    if (side->pause > 0) {
        intent.shift = intent.tapped ? intent.shift : 0;
        if (--side->pause < CLEAR_TICKS)
            side->early = combine(side->early, intent);
        return 0;
    }
    if (side->phase == SIDE_CRUSHING)
        return side_crush(side);

    Cues cues = side->phase == SIDE_WAITING ? enter_next(side) : 0;
    intent = combine(side->early, intent);
    side->early = (Intent){0};
    return side->phase == SIDE_STEERING ? cues | fly(side, intent) : cues;
}

Cues side_tick(Side *side, Pad pad)
{
    if (side->phase == SIDE_BURIED)
        return 0;
    garbage_tick(&side->garbage);
    Cues cues = act(side, pad);
    return cues | watch_height(side);
}
