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
    tape_player_load(&front->demo.best, NULL);
    lineup_free(&front->lineup);
    free(front->modes);
}

void front_follow_settings(Front *front)
{
    const char *games = setting_text(&front->data->settings, SET_GAMES);
    bool is_table = data_setting(front->data, SET_COCKTAIL);
    if (strcmp(games, front->games) == 0 && is_table == front->is_table)
        return;
    front->is_table = is_table;
    text_copy(front->games, sizeof front->games, games);
    lineup_free(&front->lineup);
    front->lineup = (is_table ? lineup_for_table : lineup_new)(&front->data->catalogue, games);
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
    demo->match.best = front_demo_table(front).scores[0].points;
}

// Of the cabinet's own difficulty if it has one, and else of another.
bool front_start_replay(Front *front, Choice choice)
{
    const Game *game = choice.entry->game;
    Demo *demo = &front->demo;
    GameSetup setup = settings_game_setup(&front->data->settings, choice);
    for (int tries = 0; tries < DIFFICULTY_COUNT; tries++) {
        const Replay *replay = data_replay(front->data, game, &setup);
        if (replay &&
            ranking_admits(data_house(front->data, &game->modes[choice.mode]), replay->points)) {
            demo->usual = setup;
            replay_start(replay, &demo->match, &demo->best);
            demo->match.best = front_demo_table(front).scores[0].points;
            return true;
        }
        setup.difficulty = (setup.difficulty + 1) % DIFFICULTY_COUNT;
    }
    return false;
}

ScoreTable front_demo_table(const Front *front)
{
    return data_ranking(front->data, front->demo.match.game, &front->demo.usual);
}
