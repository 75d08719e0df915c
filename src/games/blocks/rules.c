#include "games/blocks/rules.h"

enum { COMBO_POINTS = 50, ALL_CLEAR_POINTS = 2000, ALL_CLEAR_ATTACK = 6 };

const Pace *rules_pace(const Rules *rules)
{
    static const Pace paces[DIFFICULTY_COUNT] = {
        [EASY] = {50, 60, 180, 3},
        [NORMAL] = {100, 30, 60, 4},
        [HARD] = {200, 24, 30, 6},
    };
    return &paces[rules->difficulty];
}

int rules_item_price(const Rules *rules, int level)
{
    return (rules_pace(rules)->item_price + level * level / 8) / (rules->cheap_items ? 2 : 1);
}

// A row takes (0.8 - 0.007 n)^n seconds, where n is the level less one.
int rules_gravity(const Rules *rules, int level)
{
    const int64_t fine = 1000; // keeps rounding out of the product
    int steps = level - 1;
    int64_t gravity = fine * ONE_ROW * rules_pace(rules)->gravity_percent / 100 / TICKS_PER_SECOND;
    for (int i = 0; i < steps && gravity < fine * TOP_GRAVITY; i++)
        gravity = gravity * 1000 / (800 - 7 * steps);
    return gravity < fine * TOP_GRAVITY ? (int)((gravity + fine - 1) / fine) : TOP_GRAVITY;
}

Award streak_award(Streak *streak, int lines, Spin spin, bool all_clear)
{
    static const int points[][QUAD + 1] = {
        [SPIN_NONE] = {0, 100, 300, 500, 800},
        [SPIN_MINI] = {100, 200, 400, 500},
        [SPIN_FULL] = {400, 800, 1200, 1600},
    };
    static const int attacks[][QUAD + 1] = {
        [SPIN_NONE] = {0, 0, 1, 2, 4},
        [SPIN_MINI] = {0, 0, 1, 2},
        [SPIN_FULL] = {0, 2, 4, 6},
    };
    static const int combo_attacks[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

    Award award = {.lines = lines,
                   .spin = spin,
                   .points = points[spin][lines],
                   .attack = attacks[spin][lines]};
    if (lines == 0) {
        streak->clears = 0;
        return award;
    }
    bool difficult = lines == QUAD || spin != SPIN_NONE;
    award.back_to_back = difficult && streak->difficult;
    award.combo = streak->clears++;
    award.all_clear = all_clear;
    streak->difficult = difficult;
    award.charge = (spin == SPIN_MINI ? 2 : difficult ? 4 : 0) + (award.combo > 0 ? 2 : 0);

    award.points += (award.back_to_back ? award.points / 2 : 0) + award.combo * COMBO_POINTS +
                    all_clear * ALL_CLEAR_POINTS;
    award.attack += award.back_to_back + combo_attacks[min(award.combo, COUNT(combo_attacks) - 1)] +
                    all_clear * ALL_CLEAR_ATTACK;
    return award;
}
