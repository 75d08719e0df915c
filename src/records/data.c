#include "records/data.h"

void data_start(CabinetData *data)
{
    *data = (CabinetData){.catalogue = catalogue_new(), .books = books_new()};
    data->settings = settings_new(&data->catalogue);
    languages_add_built_in(&data->languages);
}

void data_free(CabinetData *data)
{
    languages_free(&data->languages);
    books_free(&data->books);
    replays_free(&data->replays);
    scores_free(&data->scores);
    settings_free(&data->settings);
    catalogue_free(&data->catalogue);
}

Language *data_language(const CabinetData *data)
{
    Language *language =
        languages_find(&data->languages, setting_text(&data->settings, SET_LANGUAGE));
    return language ? language : data->languages.items[0];
}

const ScoreTable *data_table(const CabinetData *data, const Game *game, const GameSetup *setup)
{
    char name[TABLE_NAME_SIZE];
    scores_table_name(game, setup, name);
    return scores_table(&data->scores, name);
}

House data_house(const CabinetData *data, const GameMode *mode)
{
    return (House){data_setting(data, SET_HOUSE_SCORES) ? mode->house_best : 0,
                   mode->ranks_by_time};
}

ScoreTable data_ranking(const CabinetData *data, const Game *game, const GameSetup *setup)
{
    return ranking_of(data_house(data, &game->modes[setup->mode]), data_table(data, game, setup));
}

const ScoreTable *data_older_table(const CabinetData *data, const Game *game,
                                   const GameSetup *setup)
{
    char name[TABLE_NAME_SIZE];
    for (int rules = game->modes[setup->mode].rules - 1; rules >= 1; rules--) {
        scores_name_under_rules(game, setup, rules, name);
        if (scores_table(&data->scores, name)->count > 0)
            return scores_table(&data->scores, name);
    }
    return NULL;
}

const Replay *data_replay(const CabinetData *data, const Game *game, const GameSetup *setup)
{
    char name[TABLE_NAME_SIZE];
    scores_table_name(game, setup, name);
    return replays_find(&data->replays, name);
}
