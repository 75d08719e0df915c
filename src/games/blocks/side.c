// A piece's life: how it enters, moves and falls, and what follows when it locks or an item acts.
#include "games/blocks/side.h"

enum { BLOCK_POINTS = 10, CRUSH_TICKS = 1 };

void side_add_points(Side *side, int points)
{
    side->score = (uint32_t)min((int)side->score + points, TOP_SCORE);
}

static void reward_blocks(Side *side, int blocks)
{
    side_add_points(side, blocks * BLOCK_POINTS * side_level(side));
}

static Cues attack(Side *side, int rows)
{
    if (!side->rules.garbage)
        return 0;
    side->report.sent = garbage_cancel(&side->garbage, rows);
    return (side->report.sent > 0 ? CUE(CUE_ATTACK) : 0) |
           (side->report.sent < rows ? CUE(CUE_CANCEL) : 0);
}

static int remove_full_rows(Side *side)
{
    RowSet rows = well_full_rows(&side->well);
    if (rows != 0) {
        side->report.full = side->well;
        side->report.rows = rows;
        well_remove_rows(&side->well, rows);
        side->pause = max(side->pause, CLEAR_TICKS);
    }
    return rows_in(rows);
}

static Cues charge(Side *side, int amount)
{
    side->charge += side->rules.items ? amount : 0;
    if (side->charge < rules_item_price(&side->rules, side_level(side)))
        return 0;
    side->charge = 0;
    dealer_add_item(&side->dealer);
    return CUE(CUE_EARN);
}

static Cues grant(Side *side, Award award)
{
    int level = side_level(side);
    award.points *= level;
    side->report.award = award;
    side_add_points(side, award.points);
    side->lines += award.lines;
    side->gravity = rules_gravity(&side->rules, side_level(side));
    return attack(side, award.attack) | charge(side, award.charge) |
           (Cues)(award.lines > 0) << CUE_CLEAR | (Cues)(award.lines == QUAD) << CUE_QUAD |
           (Cues)(award.spin != SPIN_NONE) << CUE_SPIN | (Cues)(award.combo > 0) << CUE_COMBO |
           (Cues)award.back_to_back << CUE_BACK_TO_BACK | (Cues)award.all_clear << CUE_ALL_CLEAR |
           (Cues)(side_level(side) > level) << CUE_LEVEL_UP;
}

// A line that an item completes counts as a plain one, and leaves the streak as it was.
static Cues clear_after_item(Side *side)
{
    int lines = remove_full_rows(side);
    return lines > 0 ? grant(side, streak_award(&(Streak){0}, lines, SPIN_NONE, false)) : 0;
}

static Cues end_turn(Side *side, Cues cues, bool locked_out)
{
    side->phase = SIDE_WAITING;
    side->flight.from_hold = false;
    side->early = (Intent){0};
    gesture_forget_drops(&side->gesture);
    if (side->pause > 0)
        return cues;

    side->pause = ENTRY_TICKS;
    side->report.risen = garbage_land(&side->garbage, &side->well);
    if (side->report.risen > 0)
        cues |= CUE(CUE_RISE);
    if (locked_out || (side->report.risen > 0 && well_height(&side->well) > WELL_SHOWN)) {
        side->phase = SIDE_BURIED;
        cues |= CUE(CUE_TOP_OUT);
    }
    return cues;
}

static Cues lock_piece(Side *side, Piece piece)
{
    piece_stamp(&side->well, piece);
    int lines = remove_full_rows(side);
    Award award = streak_award(&side->streak, lines, piece.spin, well_height(&side->well) == 0);
    Cues cues = CUE(CUE_LOCK) | grant(side, award);
    return end_turn(side, cues, piece_bounds(piece).y >= WELL_DEPTH);
}

static void strike(Side *side)
{
    Report *report = &side->report;
    report->piece = side->flight.piece;
    report->struck = side->well;
    report->reach = item_reach(&side->well, report->piece);
    reward_blocks(side, item_act(&side->well, report->piece));
}

static Cues side_lock(Side *side)
{
    Piece piece = side->report.piece = side->flight.piece;
    switch (piece.kind) {
    case ITEM_SATELLITE:
    case ITEM_BIRD:
        return end_turn(side, CUE(CUE_ITEM_GONE), false);
    case ITEM_WEIGHT:
        side->phase = SIDE_CRUSHING;
        return 0;
    case ITEM_BOMB:
        strike(side);
        side->pause = BLAST_TICKS;
        return end_turn(side, CUE(CUE_BOMB) | clear_after_item(side), false);
    case ITEM_FORKLIFT:
        strike(side);
        side->pause = BLAST_TICKS;
        return end_turn(side, CUE(CUE_FORKLIFT) | attack(side, side->report.reach.height), false);
    default:
        return lock_piece(side, piece);
    }
}

static Cues side_shoot(Side *side)
{
    Flight *flight = &side->flight;
    strike(side);
    Cues cues = clear_after_item(side);
    if (cues & CUE(CUE_CLEAR)) {
        // It goes down with the stack, which might otherwise come down on it.
        flight->piece.y -= side->report.award.lines;
    }
    cues |= CUE(flight->piece.kind == ITEM_BIRD ? CUE_BIRD : CUE_SATELLITE);
    flight->shot_wait = SHOT_TICKS;
    side->situation++;
    return --flight->shots > 0 ? cues : end_turn(side, cues | CUE(CUE_ITEM_GONE), false);
}

static Cues side_crush(Side *side)
{
    Piece *weight = &side->flight.piece;
    side->report.struck = side->well;
    if (piece_bounds(*weight).y == 0) {
        side->report.piece = *weight;
        side->pause = BLAST_TICKS;
        return end_turn(side, CUE(CUE_WEIGHT), false);
    }
    int blocks = item_crush_row(&side->well, weight);
    reward_blocks(side, blocks);
    side->report.reach = piece_bounds(*weight);
    side->pause = CRUSH_TICKS;
    return blocks > 0 ? CUE(CUE_CRUSH) : 0;
}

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
        .dealer = dealer_start(random_seeded(seed, stream)),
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
