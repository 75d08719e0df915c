#include "base/random.h"

Random random_seeded(uint32_t seed, uint32_t stream)
{
    return (Random){(uint64_t)stream << 32 | seed};
}

uint32_t random_next(Random *random)
{
    uint64_t mixed = random->state += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

int random_below(Random *random, int limit)
{
    return (int)((uint64_t)random_next(random) * (uint32_t)limit >> 32);
}

int random_between(Random *random, int low, int high)
{
    return low + random_below(random, high - low + 1);
}

bool random_percent(Random *random, int percent)
{
    return random_below(random, 100) < percent;
}

uint32_t random_at(int x, int y)
{
    Random random = random_seeded((uint32_t)x, (uint32_t)y);
    return random_next(&random);
}
