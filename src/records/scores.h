// A top ten for each game, mode, difficulty and set of scoring rules.
#pragma once

#include "base/index.h"
#include "base/lines.h"
#include "engine/game.h"

enum { SCORES_VERSION = 2, TABLE_LENGTH = 10, INITIALS = 3, TABLE_NAME_SIZE = 200 };

#define NO_INITIALS "---"

typedef struct {
    uint32_t points;
    char initials[INITIALS + 1];
    // These three are not stored.
    unsigned unsigned_by; // bit N: player N has yet to sign it
    const GameMode *mode; // which a challenge may since have changed
    bool is_house;
} Score;

typedef struct {
    const char *name; // "dino:classic normal", "blocks:marathon hard,items=off,edition=2"
    int count;
    Score scores[TABLE_LENGTH];
    bool by_time; // the least is best
} ScoreTable;

// A zeroed Scores is empty. Tables of games that this program lacks are kept.
typedef struct {
    Index tables;
    Lines unknown; // lines that a later version wrote
} Scores;

static inline int scores_count(const Scores *scores)
{
    return scores->tables.count;
}
static inline ScoreTable *scores_at(const Scores *scores, int place) // it may have been emptied
{
    return scores->tables.items[place];
}

void scores_free(Scores *scores);
// Under today's rules, or under an earlier version of them.
void scores_table_name(const Game *game, const GameSetup *setup, char name[TABLE_NAME_SIZE]);
void scores_name_under_rules(const Game *game, const GameSetup *setup, int rules,
                             char name[TABLE_NAME_SIZE]);
int scores_rules_of(const char *name);
const ScoreTable *scores_table(const Scores *scores, const char *name); // empty, never NULL

bool score_beats(bool by_time, uint32_t points, uint32_t other); // 0 is no score
const char *score_text(bool by_time, uint32_t points, char out[FORMAT_SIZE]);

// Both give false if it is not good enough. It ranks below those that it equals.
bool score_table_add(ScoreTable *table, Score score);
bool scores_add(Scores *scores, const char *name, Score score);
void scores_delete(ScoreTable *table, int place);
// The table of the best score that waits for a player's initials, and its rank from 1; or NULL.
const ScoreTable *scores_unsigned(const Scores *scores, int player, int *rank);
void scores_sign(Scores *scores, int player, const char *initials);

// The stored form: lines of "GAME:MODE RULES POINTS INITIALS".
void scores_parse(Scores *scores, Reader *reader);
bool scores_line_is_sound(char *line);
bool scores_parse_line(Scores *scores, char *line);
void scores_print_table(const ScoreTable *table, const char *prefix, FILE *stream);
void scores_print(const Scores *scores, FILE *stream);
