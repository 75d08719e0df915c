// All that a cabinet knows: what can be played, how it is set up, and what has happened on it.
#pragma once

#include "records/books.h"
#include "records/scores.h"
#include "settings/settings.h"

typedef enum { STATE_SCORES, STATE_BOOKS, STATE_SETTINGS, STATE_PARTS } StatePart;

typedef struct {
    Catalogue catalogue;
    Settings settings;
    Scores scores;
    Books books;
    Problems problems;
} CabinetData;

void data_start(CabinetData *data); // as built in. It must not move afterwards.
void data_free(CabinetData *data);

static inline int data_setting(const CabinetData *data, SettingId id)
{
    return setting_number(&data->settings, id);
}
const ScoreTable *data_table(const CabinetData *data, const Game *game, const GameSetup *setup);
