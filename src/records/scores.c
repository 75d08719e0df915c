#include "records/scores.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { MAX_TABLES = 4096 };

void scores_free(Scores *scores)
{
    free(scores->tables);
    *scores = (Scores){0};
}

void scores_table_name(const Game *game, const GameSetup *setup, char name[TABLE_NAME_SIZE])
{
    snprintf(name, TABLE_NAME_SIZE, "%s:%s %s", game->id, game->modes[setup->mode].id,
             difficulty_names[setup->difficulty]);
    if (game_levels(game, setup->content, setup->mode) == LEVELS_OWN)
        text_append(name, TABLE_NAME_SIZE, ",levels=own");
    if (game->modes[setup->mode].has_lives && setup->lives != STANDARD_LIVES)
        text_append(name, TABLE_NAME_SIZE, ",lives=%d", setup->lives);
    for (int i = 0; i < game->option_count; i++) {
        const GameOption *option = &game->options[i];
        int value = setup->options[i];
        if (!(option->splits_scores >> setup->mode & 1) || value == option->standard)
            continue;
        if (option->names)
            text_append(name, TABLE_NAME_SIZE, ",%s=%s", option->key, option->names[value]);
        else
            text_append(name, TABLE_NAME_SIZE, ",%s=%d", option->key, value);
    }
}

static ScoreTable *find(const Scores *scores, const char *name)
{
    for (int i = 0; i < scores->count; i++)
        if (strcmp(scores->tables[i].name, name) == 0)
            return &scores->tables[i];
    return NULL;
}

const ScoreTable *scores_table(const Scores *scores, const char *name)
{
    static const ScoreTable empty;
    const ScoreTable *table = find(scores, name);
    return table ? table : &empty;
}

bool scores_add(Scores *scores, const char *name, Score score)
{
    ScoreTable *table = find(scores, name);
    if (score.points == 0 || (!table && scores->count == MAX_TABLES))
        return false;
    if (!table) {
        scores->tables = reallocate(scores->tables, (size_t)scores->count + 1, sizeof *table);
        table = &scores->tables[scores->count++];
        *table = (ScoreTable){0};
        text_copy(table->name, sizeof table->name, name);
    }
    int rank = table->count;
    while (rank > 0 && table->scores[rank - 1].points < score.points)
        rank--;
    if (rank == TABLE_LENGTH)
        return false;
    table->count = min(table->count + 1, TABLE_LENGTH);
    memmove(&table->scores[rank + 1], &table->scores[rank],
            (size_t)(table->count - 1 - rank) * sizeof score);
    table->scores[rank] = score;
    return true;
}

const ScoreTable *scores_unsigned(const Scores *scores, int player, int *rank)
{
    for (*rank = 1; *rank <= TABLE_LENGTH; ++*rank)
        for (int i = 0; i < scores->count; i++)
            if (scores->tables[i].scores[*rank - 1].unsigned_by >> player & 1)
                return &scores->tables[i];
    return NULL;
}

void scores_sign(Scores *scores, int player, const char *initials)
{
    int rank;
    for (const ScoreTable *table; (table = scores_unsigned(scores, player, &rank));) {
        Score *score = &scores->tables[table - scores->tables].scores[rank - 1];
        text_copy(score->initials, sizeof score->initials, initials);
        score->unsigned_by = 0;
    }
}

static bool is_plain_word(const char *word)
{
    for (const char *letter = word; *letter; letter++)
        if (*letter <= ' ' || *letter > '~')
            return false;
    return *word != '\0';
}

bool scores_parse_line(Scores *scores, char *line)
{
    const char *mode = text_word(&line);
    const char *rules = text_word(&line);
    const char *points = text_word(&line);
    const char *initials = text_word(&line);
    Score score = {0};
    if (!is_plain_word(mode) || !is_plain_word(rules) || !text_to_u32(points, &score.points) ||
        !is_plain_word(initials) || strlen(initials) != INITIALS || *text_word(&line))
        return false;
    char name[TABLE_NAME_SIZE] = "";
    text_append(name, sizeof name, "%s %s", mode, rules);
    text_copy(score.initials, sizeof score.initials, initials);
    scores_add(scores, name, score);
    return strlen(mode) + strlen(rules) + 1 < sizeof name;
}

bool scores_parse(Scores *scores, Reader *reader)
{
    scores_free(scores);
    while (reader_next(reader))
        if (!scores_parse_line(scores, reader->line))
            return reader_fail(reader, "expected GAME:MODE RULES POINTS INITIALS");
    return !reader->failed;
}

void scores_print_table(const ScoreTable *table, const char *prefix, FILE *stream)
{
    for (int i = 0; i < table->count; i++)
        fprintf(stream, "%s%s %u %s\n", prefix, table->name, table->scores[i].points,
                table->scores[i].initials);
}

void scores_print(const Scores *scores, FILE *stream)
{
    for (int i = 0; i < scores->count; i++)
        scores_print_table(&scores->tables[i], "", stream);
}
