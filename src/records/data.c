#include "records/data.h"

void data_start(CabinetData *data)
{
    *data = (CabinetData){.catalogue = catalogue_new(), .books = books_new()};
    data->settings = settings_new(&data->catalogue);
}

void data_free(CabinetData *data)
{
    books_free(&data->books);
    scores_free(&data->scores);
    settings_free(&data->settings);
    catalogue_free(&data->catalogue);
}

const ScoreTable *data_table(const CabinetData *data, const Game *game, const GameSetup *setup)
{
    char name[TABLE_NAME_SIZE];
    scores_table_name(game, setup, name);
    return scores_table(&data->scores, name);
}
