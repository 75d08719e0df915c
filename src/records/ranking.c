#include "records/ranking.h"

#include <string.h>

// To two figures, or a whole second.
static uint32_t house_score(House house, int place)
{
    static const uint32_t points[TABLE_LENGTH] = {100, 80, 64, 50, 40, 31, 24, 18, 13, 9};
    static const uint32_t times[TABLE_LENGTH] = {100, 112, 125, 140, 160, 180, 205, 235, 270, 320};
    uint32_t score = house.best * (house.by_time ? times : points)[place] / 100;
    uint32_t unit = house.by_time ? 100 : 1;
    while (!house.by_time && score / unit >= 100)
        unit *= 10;
    return score / unit * unit;
}

bool ranking_admits(House house, uint32_t points)
{
    return score_beats(house.by_time, points, house_score(house, TABLE_LENGTH - 1));
}

// Each player's score takes the place of the best house score that it beats, or else of the least.
ScoreTable ranking_of(House house, const ScoreTable *stored)
{
    ScoreTable ranking = {stored->name, .by_time = house.by_time};
    bool gone[TABLE_LENGTH] = {0};
    for (const Score *score = stored->scores; score < stored->scores + stored->count; score++) {
        if (!ranking_admits(house, score->points) && strcmp(score->initials, NO_INITIALS) == 0)
            continue;
        int place = 0;
        for (int i = 0; i < TABLE_LENGTH; i++) {
            place = gone[i] ? place : i;
            if (!gone[i] && score_beats(ranking.by_time, score->points, house_score(house, i)))
                break;
        }
        gone[place] = true;
        score_table_add(&ranking, *score);
    }
    for (int place = 0; place < TABLE_LENGTH; place++)
        if (!gone[place])
            score_table_add(&ranking, (Score){house_score(house, place), "CPU", .is_house = true});
    return ranking;
}

NextRank ranking_next(const ScoreTable *ranking, uint32_t points)
{
    int rank = 0;
    while (rank < ranking->count &&
           score_beats(ranking->by_time, ranking->scores[rank].points, points))
        rank++;
    uint32_t next = rank ? ranking->scores[rank - 1].points : points;
    return (NextRank){rank, (next > points ? next - points : points - next) + 1};
}
