// How long simulated players last in each mode, where they fall, and what risk is worth.
// It fails if a figure misses its target. An argument narrows it to one game.
#include "bench/play/survey.h"

int main(int count, char **words)
{
    static const struct {
        const char *id;
        void (*study)(void);
    } games[] = {{"dino", study_dino},
                 {"snake", study_snake},
                 {"blocks", study_blocks},
                 {"shooter", study_shooter},
                 {"jumper", study_jumper}};
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("Simulated: %d ms late, %d ms of jitter. Median length and score of %d games; lives "
           "lost, as PLACE×COUNT.\n",
           newcomer.late_ms, newcomer.jitter_ms, GAMES);
    for (int i = 0; i < COUNT(games); i++)
        if (count == 1 || text_same(words[1], games[i].id))
            games[i].study();
    return targets_missed > 0;
}
