// All that a cabinet knows: what can be played, how it is set up, and what has happened on it.
#pragma once

#include "records/books.h"
#include "records/ranking.h"
#include "records/replays.h"
#include "settings/settings.h"
#include "ui/language/languages.h"
#include "ui/logo.h"

typedef enum { STATE_SCORES, STATE_BOOKS, STATE_SETTINGS, STATE_PARTS } StatePart;

typedef struct {
    Catalogue catalogue;
    Settings settings;
    Scores scores;
    Replays replays;
    Books books;
    Languages languages;
    Logo logo;
    Problems problems;
} CabinetData;

void data_start(CabinetData *data); // as built in. It must not move afterwards.
void data_free(CabinetData *data);

static inline int data_setting(const CabinetData *data, SettingId id)
{
    return setting_number(&data->settings, id);
}
Language *data_language(const CabinetData *data); // that is set, or else English
const ScoreTable *data_table(const CabinetData *data, const Game *game, const GameSetup *setup);
House data_house(const CabinetData *data, const GameMode *mode);
ScoreTable data_ranking(const CabinetData *data, const Game *game, const GameSetup *setup);
// Each may give NULL.
const ScoreTable *data_older_table(const CabinetData *data, const Game *game,
                                   const GameSetup *setup);
const Replay *data_replay(const CabinetData *data, const Game *game, const GameSetup *setup);
