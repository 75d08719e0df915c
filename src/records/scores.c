#include "records/scores.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

#define BY_TIME ",rank=time"
#define EDITION ",edition="

void scores_free(Scores *scores)
{
    index_free(&scores->tables);
    lines_free(&scores->unknown);
}

void scores_name_under_rules(const Game *game, const GameSetup *setup, int rules,
                             char name[TABLE_NAME_SIZE])
{
    snprintf(name, TABLE_NAME_SIZE, "%s:%s %s", game->id, game->modes[setup->mode].id,
             difficulty_names[setup->difficulty]);
    if (game_levels(game, setup->content, setup->mode) == LEVELS_OWN)
        text_append(name, TABLE_NAME_SIZE, ",levels=own");
    if (game->modes[setup->mode].has_lives && setup->lives != STANDARD_LIVES)
        text_append(name, TABLE_NAME_SIZE, ",lives=%d", setup->lives);
    if (game->modes[setup->mode].ranks_pairs_apart && setup->players == PLAYERS && rules > 1)
        text_append(name, TABLE_NAME_SIZE, ",players=2"); // which the first rules never did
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
    if (game->modes[setup->mode].ranks_by_time)
        text_append(name, TABLE_NAME_SIZE, BY_TIME);
    if (rules > 1)
        text_append(name, TABLE_NAME_SIZE, EDITION "%d", rules);
}

void scores_table_name(const Game *game, const GameSetup *setup, char name[TABLE_NAME_SIZE])
{
    scores_name_under_rules(game, setup, game->modes[setup->mode].rules, name);
}

int scores_rules_of(const char *name)
{
    const char *edition = strstr(name, EDITION);
    int rules;
    return edition && text_to_int(edition + strlen(EDITION), 1, INT32_MAX, &rules) ? rules : 1;
}

const ScoreTable *scores_table(const Scores *scores, const char *name)
{
    static const ScoreTable empty;
    const ScoreTable *table = index_find(&scores->tables, name);
    return table ? table : &empty;
}

bool score_beats(bool by_time, uint32_t points, uint32_t other)
{
    return by_time ? points - 1 < other - 1 : points > other;
}

const char *score_text(bool by_time, uint32_t points, char out[FORMAT_SIZE])
{
    return by_time ? game_time_text(points, out) : text_format(out, "%u", points);
}

bool score_table_add(ScoreTable *table, Score score)
{
    int rank = table->count;
    while (rank > 0 && score_beats(table->by_time, score.points, table->scores[rank - 1].points))
        rank--;
    if (rank == TABLE_LENGTH || score.points == 0)
        return false;
    table->count = min(table->count + 1, TABLE_LENGTH);
    memmove(&table->scores[rank + 1], &table->scores[rank],
            (size_t)(table->count - 1 - rank) * sizeof score);
    table->scores[rank] = score;
    return true;
}

bool scores_add(Scores *scores, const char *name, Score score)
{
    ScoreTable *table = index_find(&scores->tables, name);
    if (!table && score.points > 0) {
        table = index_add(&scores->tables, name, sizeof *table);
        table->by_time = strstr(name, BY_TIME) != NULL;
    }
    return table && score_table_add(table, score);
}

void scores_delete(ScoreTable *table, int place)
{
    memmove(&table->scores[place], &table->scores[place + 1],
            (size_t)(--table->count - place) * sizeof(Score));
    table->scores[table->count] = (Score){0};
}

const ScoreTable *scores_unsigned(const Scores *scores, int player, int *rank)
{
    for (*rank = 1; *rank <= TABLE_LENGTH; ++*rank)
        for (int i = 0; i < scores_count(scores); i++)
            if (scores_at(scores, i)->scores[*rank - 1].unsigned_by >> player & 1)
                return scores_at(scores, i);
    return NULL;
}

void scores_sign(Scores *scores, int player, const char *initials)
{
    int rank;
    for (const ScoreTable *table; (table = scores_unsigned(scores, player, &rank));) {
        Score *score = &((ScoreTable *)index_find(&scores->tables, table->name))->scores[rank - 1];
        text_copy(score->initials, sizeof score->initials, initials);
        score->unsigned_by = 0;
    }
}

static bool is_plain_word(const char *word)
{
    for (const char *letter = word; *letter; letter++)
        if (*letter <= ' ' || *letter > '~' || *letter == '?') // a zero byte is read as '?'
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
        !is_plain_word(initials) || strlen(initials) != INITIALS || *text_word(&line) ||
        strlen(mode) + strlen(rules) + 1 >= TABLE_NAME_SIZE)
        return false;
    char name[TABLE_NAME_SIZE] = "";
    text_append(name, sizeof name, "%s %s", mode, rules);
    text_copy(score.initials, sizeof score.initials, initials);
    scores_add(scores, name, score);
    return true;
}

bool scores_line_is_sound(char *line)
{
    const char *kind = text_word(&(char *){FORMAT("%s", line)});
    Scores scores = {0};
    bool sound = strchr(kind, ':') ? scores_parse_line(&scores, line) : text_is_name(kind);
    scores_free(&scores);
    return sound;
}

void scores_parse(Scores *scores, Reader *reader)
{
    scores_free(scores);
    while (reader_next(reader)) {
        char line[READER_LINE_SIZE];
        text_copy(line, sizeof line, reader->line);
        if (!scores_parse_line(scores, line))
            lines_add(&scores->unknown, reader->line);
    }
}

void scores_print_table(const ScoreTable *table, const char *prefix, FILE *stream)
{
    for (int i = 0; i < table->count; i++)
        fprintf(stream, "%s%s %u %s\n", prefix, table->name, table->scores[i].points,
                table->scores[i].initials);
}

void scores_print(const Scores *scores, FILE *stream)
{
    for (int i = 0; i < scores_count(scores); i++)
        scores_print_table(scores_at(scores, i), "", stream);
}
