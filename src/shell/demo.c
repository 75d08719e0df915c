#include "shell/demo.h"

#include "shell/play.h"

void demo_start(Shell *shell, int game, int mode)
{
    GameSetup usual = play_usual_setup(shell, game, mode);
    uint32_t seed = random_next(&shell->demo_seeds);
    match_start(&shell->demo, game, game_standard_setup(games[game], usual.content, mode, seed));
    shell->demo.best = play_table(shell, game, &usual)->scores[0].points;
}

void demo_draw(const Shell *shell, Frame *frame)
{
    play_draw_match(shell, &shell->demo, NULL, frame);
}
