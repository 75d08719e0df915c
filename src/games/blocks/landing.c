// What follows when a piece locks or an item acts: clears, points, and garbage out and in.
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

static Cues grant(Side *side, Award award)
{
    int level = side_level(side);
    award.points *= level;
    side->report.award = award;
    side_add_points(side, award.points);
    side->lines += award.lines;
    side->gravity = rules_gravity(&side->rules, side_level(side));
    return attack(side, award.attack) | (Cues)(award.lines > 0) << CUE_CLEAR |
           (Cues)(award.lines == QUAD) << CUE_QUAD | (Cues)(award.spin != SPIN_NONE) << CUE_SPIN |
           (Cues)(award.combo > 0) << CUE_COMBO | (Cues)award.back_to_back << CUE_BACK_TO_BACK |
           (Cues)award.all_clear << CUE_ALL_CLEAR |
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

Cues side_lock(Side *side)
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

Cues side_shoot(Side *side)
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

Cues side_crush(Side *side)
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
