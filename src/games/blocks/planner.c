#include "games/blocks/planner.h"

#include "games/blocks/judge.h"
#include "games/blocks/moves.h"

// On the judge's scale, where a new hole costs about 8,000.
enum {
    ATTACK_VALUE = 6000,
    WASTED_LINE_VALUE = -8500,
    SPIN_SLOT_VALUE = 28000,
    HELD_LONG_VALUE = 4000,
    HELD_T_VALUE = 600,
    BUILDING_HOLE_VALUE = -4000,
    READY_ROW_VALUE = 2700,
    HELD_ITEM_VALUE = -6000,
    ITEM_LINE_VALUE = 2500,
    HEIGHT_VALUE = -150, // for each row past SAFE_HEIGHT, squared
    BURIED_VALUE = -10000000,
    SAFE_HEIGHT = 10,
};

enum {
    HURRIED_LEVEL = 15,
    LONGEST_VOLLEY = 4, // it plans again after every shot
    SPEED_MARGIN = 4,   // rows less that it builds once pieces fall a row a tick
};
enum { STEP_PIECE, STEP_HELD, STEP_LOOK_AHEAD };

// The game as it would stand after some moves.
typedef struct {
    Well well;
    Streak streak;
    int earned;
} Future;

const Skill *planner_skill(Strength strength)
{
    static const Skill skills[STRENGTH_COUNT] = {
        [ROOKIE] = {60, 20, 42000, 1, 0, false, false},
        [CASUAL] = {44, 15, 24000, 1, 5, false, false},
        [SHARP] = {30, 11, 11000, 1, 9, true, false},
        [EXPERT] = {18, 7, 5000, 2, 10, true, true},
        [MASTER] = {3, 4, 60, 6, 11, true, true},
    };
    return &skills[strength];
}

// Even a slow hand hurries when the pieces come fast.
int planner_press_ticks(const Skill *skill, const Side *side)
{
    return lerp(skill->press_ticks, (2 * skill->press_ticks + 2) / 3, side_level(side),
                HURRIED_LEVEL);
}

int planner_fall_per_press(const Skill *skill, const Side *side, Kind kind)
{
    return side_gravity(side, kind) * planner_press_ticks(skill, side);
}

void planner_restart(Planner *planner)
{
    planner->step = planner->count = 0;
}

static void play_item(Future *future, const Side *side, Plan plan)
{
    if (plan.goal.kind == ITEM_FORKLIFT && side->rules.garbage)
        future->earned += item_reach(&future->well, plan.goal).height * ATTACK_VALUE;
    bool fires = item_shots(plan.goal.kind) > 0;
    if (fires)
        plan.goal.y = piece_at_entry(plan.goal.kind).y;
    for (int i = fires ? plan.shots : 1; i > 0; i--) {
        item_act(&future->well, plan.goal);
        RowSet full = well_full_rows(&future->well);
        well_remove_rows(&future->well, full);
        future->earned += rows_in(full) * ITEM_LINE_VALUE;
    }
}

static void play_piece(Future *future, const Planner *planner, Piece piece)
{
    Placement placement = judge_place(&future->well, piece);
    Award award = streak_award(&future->streak, placement.lines, piece.spin, false);
    bool wasteful = planner->building && award.lines < QUAD && award.spin != SPIN_FULL;
    future->earned += placement.height_value + award.attack * ATTACK_VALUE +
                      (wasteful ? award.lines * WASTED_LINE_VALUE : placement.erosion_value);
    if (award.lines == 0 && piece_bounds(piece).y >= WELL_DEPTH)
        future->earned += BURIED_VALUE;
}

static int value_in_hold(Kind kind)
{
    if (kind_is_item(kind))
        return HELD_ITEM_VALUE;
    return kind == PIECE_I ? HELD_LONG_VALUE : kind == PIECE_T ? HELD_T_VALUE : 0;
}

static Future future_after(const Planner *planner, const Side *side, Plan plan)
{
    Kind held = plan.hold ? side->flight.piece.kind : side->held;
    Future future = {side->well, side->streak, value_in_hold(held)};
    if (kind_is_item(plan.goal.kind))
        play_item(&future, side, plan);
    else
        play_piece(&future, planner, plan.goal);
    return future;
}

static int future_value(const Future *future, const Planner *planner, const Skill *skill)
{
    Features features = judge_features(&future->well);
    int excess = max(0, well_height(&future->well) - SAFE_HEIGHT);
    int value = future->earned + excess * excess * HEIGHT_VALUE;
    if (planner->building) {
        features.shafts -= features.deepest_shaft;
        value += features.holes * BUILDING_HOLE_VALUE +
                 min(judge_ready_rows(&future->well), QUAD) * READY_ROW_VALUE;
        if (skill->spins && features.holes > 0 && judge_has_spin_slot(&future->well))
            value += SPIN_SLOT_VALUE;
    }
    return value + judge_value(features);
}

static void consider(Planner *planner, const Skill *skill, const Side *side, Plan plan)
{
    Future future = future_after(planner, side, plan);
    plan.value = future_value(&future, planner, skill);
    // Aim is not blurred, or it would waver between columns from shot to shot.
    if (!kind_is_item(plan.goal.kind))
        plan.value += random_below(&planner->random, skill->misjudgement);

    int place = planner->count;
    planner->count = min(planner->count + 1, skill->shortlist);
    for (; place > 0 && planner->plans[place - 1].value < plan.value; place--)
        if (place < planner->count)
            planner->plans[place] = planner->plans[place - 1];
    if (place < planner->count)
        planner->plans[place] = plan;
}

static void explore(Reach *reach, const Skill *skill, const Side *side, const Well *well,
                    Flight flight)
{
    moves_explore(reach, well, flight.piece, flight.fallen,
                  planner_fall_per_press(skill, side, flight.piece.kind));
}

// I, S and Z look the same upside down. Judging one of each such pair is enough.
static bool is_worth_judging(const Reach *reach, int index)
{
    Piece piece = reach->positions[index].piece;
    if (!reach->positions[index].rests)
        return false;
    if (piece.kind != PIECE_I && piece.kind != PIECE_S && piece.kind != PIECE_Z)
        return true;
    static const Point to_twin[TURNS] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    Piece twin = {piece.kind, piece.x + to_twin[piece.turn].x, piece.y + to_twin[piece.turn].y,
                  (piece.turn + 2) % TURNS, SPIN_NONE};
    for (int i = 0; i < index; i++)
        if (moves_same_place(reach->positions[i].piece, twin))
            return false;
    return true;
}

static void consider_all(Planner *planner, const Skill *skill, const Side *side, Flight flight,
                         bool hold)
{
    Reach reach;
    explore(&reach, skill, side, &side->well, flight);
    int fewest_shots = 0;
    for (int i = 0; i < reach.count; i++) {
        if (!is_worth_judging(&reach, i))
            continue;
        for (int shots = fewest_shots; shots <= min(flight.shots, LONGEST_VOLLEY); shots++)
            consider(planner, skill, side, (Plan){reach.positions[i].piece, hold, shots, 0});
        // Firing nothing is the same in every column, so only the nearest is tried.
        fewest_shots = min(flight.shots, 1);
    }
}

// A piece as it will be when the hand first touches it. False if it has no room to enter.
static bool foresee_entry(const Skill *skill, const Side *side, const Well *well, Flight *flight)
{
    if (!piece_fits(well, flight->piece))
        return false;
    int fall = planner_fall_per_press(skill, side, flight->piece.kind);
    piece_fall(well, &flight->piece, 1 + fall / ONE_ROW);
    return true;
}

static void consider_holding(Planner *planner, const Skill *skill, const Side *side)
{
    Kind kind = side->held == NOTHING ? side->dealer.next[0] : side->held;
    Flight flight = {.piece = piece_at_entry(kind),
                     .shots = side->held == NOTHING ? item_shots(kind) : side->held_shots};
    if (skill->holds && side_can_hold(side) && kind != side->flight.piece.kind &&
        foresee_entry(skill, side, &side->well, &flight))
        consider_all(planner, skill, side, flight, true);
}

// The value of a plan with the best placement of the piece that follows it.
static int look_ahead(const Planner *planner, const Skill *skill, const Side *side, Plan plan)
{
    const Kind *next = &side->dealer.next[plan.hold && side->held == NOTHING];
    Future first = future_after(planner, side, plan);
    Flight flight = {.piece = piece_at_entry(next[kind_is_item(next[0])])};
    int best = 2 * BURIED_VALUE;
    if (!foresee_entry(skill, side, &first.well, &flight))
        return best;

    Reach reach;
    explore(&reach, skill, side, &first.well, flight);
    for (int i = 0; i < reach.count; i++) {
        if (!is_worth_judging(&reach, i))
            continue;
        Future second = first;
        play_piece(&second, planner, reach.positions[i].piece);
        best = max(best, future_value(&second, planner, skill));
    }
    return best;
}

// It builds on a low stack, and digs or burns lines on a high or holed one.
static bool should_build(const Skill *skill, const Side *side)
{
    int holes = judge_features(&side->well).holes - judge_has_spin_slot(&side->well);
    int height = well_height(&side->well) + side->garbage.count;
    return holes <= 0 &&
           height < skill->building_height - (side->gravity > ONE_ROW ? SPEED_MARGIN : 0);
}

bool planner_step(Planner *planner, const Skill *skill, const Side *side, Plan *plan)
{
    int step = planner->step++, tried = step - STEP_LOOK_AHEAD;
    if (step == STEP_PIECE) {
        planner->building = should_build(skill, side);
        consider_all(planner, skill, side, side->flight, false);
    } else if (step == STEP_HELD) {
        consider_holding(planner, skill, side);
    } else if (planner->count > 1 && tried < planner->count &&
               !kind_is_item(side->flight.piece.kind)) {
        planner->plans[tried].value = look_ahead(planner, skill, side, planner->plans[tried]);
    } else {
        *plan = planner->plans[0];
        for (int i = 1; i < planner->count; i++)
            if (planner->plans[i].value > plan->value)
                *plan = planner->plans[i];
        return true;
    }
    return false;
}
