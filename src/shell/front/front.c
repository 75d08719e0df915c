#include "shell/front/front.h"

#include <stdlib.h>
#include <string.h>

void front_open(Front *front, const CabinetData *data, Session *session, Random seeds)
{
    *front = (Front){data, session, .demo.seeds = seeds,
                     .modes = allocate((size_t)catalogue_count(&data->catalogue), 1)};
    front_follow_settings(front);
}

void front_close(Front *front)
{
    match_free(&front->demo.match);
    lineup_free(&front->lineup);
    free(front->modes);
}

void front_follow_settings(Front *front)
{
    const char *games = setting_text(&front->data->settings, SET_GAMES);
    if (strcmp(games, front->games) == 0)
        return;
    text_copy(front->games, sizeof front->games, games);
    lineup_free(&front->lineup);
    front->lineup = lineup_new(&front->data->catalogue, games);
}

void front_choose(Front *front, Choice choice)
{
    front->chosen = choice.entry->group ? choice.entry->group : choice.entry;
    front->modes[choice.entry->place] = (uint8_t)(choice.mode + 1);
}

void front_start_demo(Front *front, Choice choice)
{
    const Entry *entry = choice.entry;
    Demo *demo = &front->demo;
    demo->usual = settings_game_setup(&front->data->settings, choice);
    match_start(
        &demo->match, entry->game,
        game_standard_setup(entry->game, entry->content, choice.mode, random_next(&demo->seeds)));
    demo->match.best = front_demo_table(front)->scores[0].points;
}

const ScoreTable *front_demo_table(const Front *front)
{
    return data_table(front->data, front->demo.match.game, &front->demo.usual);
}
