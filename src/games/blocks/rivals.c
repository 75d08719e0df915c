#include "games/blocks/rivals.h"

const Rival blocks_rivals[RIVALS] = {
    {"gull",
     N_("SQUAWK"),
     N_("Drops first, and thinks later"),
     {N_("Mine! Mine! All mine!"), N_("Catch!"), N_("Who put that there?"),
      N_("Ha! And your chips!"), N_("I meant to do that.")},
     {50, 17, 36000, 1, 0, false, false},
     false},
    {"crab",
     N_("PINCH"),
     N_("Slow and tidy: he waits for you to slip"),
     {N_("No rush, friend. No rush."), N_("Snip."), N_("This is most untidy."),
      N_("Slow and steady."), N_("Back under my rock.")},
     {70, 22, 20000, 1, 0, false, false},
     false},
    {"cat",
     N_("MISS WICK"),
     N_("Earns her items at half the price"),
     {N_("I have brought my toys."), N_("Oops. Did that fall?"), N_("Hiss!"),
      N_("Purr. Now feed me."), N_("I was bored anyway.")},
     {40, 14, 19000, 1, 6, true, false},
     true},
    {"octopus",
     N_("OTTO"),
     N_("Stacks high, and strikes in fours"),
     {N_("Eight arms to your two!"), N_("Four more for you!"), N_("I am in knots!"),
      N_("Hands down. All eight."), N_("Out of ink...")},
     {28, 10, 9000, 1, 14, true, false},
     false},
    {"shark",
     N_("ADMIRAL"),
     N_("Quick, and fond of T-spins"),
     {N_("This is my harbour, sprat."), N_("Fire all guns!"), N_("Man the pumps!"),
      N_("Walk the plank."), N_("I strike my colours.")},
     {18, 8, 5000, 2, 10, true, true},
     false},
};

Skill rival_skill(const Rival *rival, Difficulty difficulty)
{
    static const int percents[DIFFICULTY_COUNT] = {[EASY] = 150, [NORMAL] = 100, [HARD] = 70};
    Skill skill = rival->skill;
    skill.reaction_ticks = skill.reaction_ticks * percents[difficulty] / 100;
    skill.press_ticks = skill.press_ticks * percents[difficulty] / 100;
    return skill;
}
