// A table as players see it: their own scores among the house's, which are never stored.
#pragma once

#include "records/scores.h"

typedef struct {
    uint32_t best; // 0 if the house has no scores
    bool by_time;
} House;

// A score that does not beat the least of the house's is kept, but neither shown nor signed.
bool ranking_admits(House house, uint32_t points);
ScoreTable ranking_of(House house, const ScoreTable *stored);

typedef struct {
    int rank; // from 1; 0 if none is better
    uint32_t margin;
} NextRank;

NextRank ranking_next(const ScoreTable *ranking, uint32_t points); // and what it would have taken
