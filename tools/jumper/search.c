// A beam search. At each step, every line of play that was kept tries every choice of buttons.
// Of lines that come to much the same place, only the best is kept, so the beam stays varied.
// Points make a line better and each change of buttons makes it worse, so routes look deliberate.
#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "games/jumper/guide.h"

enum {
    STEP_TICKS = 4,
    MAX_STEPS = MAX_ROUTE_TICKS / STEP_TICKS,
    PATIENCE_STEPS = 20 * TICKS_PER_SECOND / STEP_TICKS, // without getting any nearer
    LINGER_STEPS = 4 * TICKS_PER_SECOND / STEP_TICKS,
    MAX_ERRANDS = 32,
    PLACES = 1 << 16,
    // Costs are in positions still to go.
    ERRAND_WORTH = 1000 * TILE,
    COIN_WORTH = 3 * TILE,
    POINT_WORTH = TILE / 40,
    STEP_COST = STEP_TICKS * RUN_SPEED,
    TURN_COST = TILE / 2,
    JUMP_COST = TILE / 2,
    DASH_COST = 5 * TILE,
};

static const Buttons choices[] = {
    BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_A, BUTTON_RIGHT | BUTTON_B, 0,           BUTTON_A,
    BUTTON_LEFT,  BUTTON_LEFT | BUTTON_A,  BUTTON_LEFT | BUTTON_B,  BUTTON_DOWN,
};

typedef struct {
    int parent; // in the step before
    Buttons choice;
} Link;

typedef struct {
    Play play;
    Pad pad;
    Link link;
    int fuss, distance, cost;
    int kept_at; // one more than the last step that kept it
} Line;

typedef struct {
    int cost, line;
} Rank;

typedef struct {
    Without without;
    bool with_carrot;
    bool blunt; // half of the beam ignores style
    int width, kept_count, tried_count;
    Line *kept, *tried;
    Rank *ranks;
    Link *links;        // `width` for each step
    int places[PLACES]; // one more than the index of the line tried there
    Guide *guides[MAX_ERRANDS];
} Search;

static Buttons held_at(const Search *search, Buttons choice, int tick)
{
    return search->without == WITHOUT_HOLD && tick > 0 ? choice & ~(Buttons)BUTTON_A : choice;
}

static int distance_left(Search *search, const Play *play)
{
    int carrots = search->with_carrot ? play->carrots : 0;
    int errand = (2 * errands_done(play) + (carrots > 0)) % MAX_ERRANDS;
    if (!search->guides[errand]) {
        search->guides[errand] = allocate(1, sizeof(Guide));
        search->guides[errand]->wants_carrot = search->with_carrot;
        jumper_guide_survey(search->guides[errand], play);
    }
    return jumper_guide_distance(search->guides[errand], play) -
           (errands_done(play) + carrots) * ERRAND_WORTH;
}

static bool is_worth_trying(const Search *search, const Line *line, Buttons choice)
{
    const Hero *hero = &line->play.hero;
    if (line->play.outcome != OUTCOME_NONE)
        return false;
    if (choice & BUTTON_B)
        return search->without != WITHOUT_DASH && hero->dashes > 0 && hero->dash_wait == 0;
    if (choice == BUTTON_DOWN) // never for so long that it seems to be giving up
        return hero->grounded ? hero->crouched == 0 : air_at_hero(&line->play) == KIND_UPDRAFT;
    return true;
}

// False if the hero is lost, or uses a move that was taken away.
static bool advance(Search *search, Line *line, Buttons choice)
{
    Buttons changed = choice ^ line->link.choice, pressed = changed & choice;
    line->fuss += (changed & STICK_BUTTONS ? TURN_COST : 0) + (pressed & BUTTON_A ? JUMP_COST : 0) +
                  (pressed & BUTTON_B ? DASH_COST : 0);
    Play *play = &line->play;
    Events events = {0};
    for (int tick = 0; tick < STEP_TICKS && play->outcome == OUTCOME_NONE; tick++) {
        line->pad = pad_after(line->pad, held_at(search, choice, tick));
        jumper_play_tick(play, line->pad, &events);
    }
    if (events.cues & (CUE(EVENT_DEATH) | CUE(EVENT_RECALL) | CUE(EVENT_RESCUE)) ||
        (search->without == WITHOUT_DOUBLE && events.cues & CUE(EVENT_AIR_JUMP)))
        return false;
    if (search->with_carrot && play->outcome == OUTCOME_CLEARED &&
        play->carrots < play->level->counts[KIND_CARROT])
        return false;
    // Scraping the roof is clumsy.
    line->fuss += events.cues & CUE(EVENT_BUMP) ? JUMP_COST : 0;
    line->distance = distance_left(search, play);
    line->cost =
        line->distance + line->fuss - play->coins * COIN_WORTH - play->points * POINT_WORTH;
    return true;
}

static int place_of(const Line *line)
{
    const Hero *hero = &line->play.hero;
    int manner = hero->dashes | hero->air_jump << 2 | hero->grounded << 3 |
                 (hero->dash_left > 0) << 4 | !!(line->pad.held & BUTTON_A) << 5 |
                 (hero->dy < 0) << 6 | (hero->dy < -RUN_SPEED) << 7 |
                 line->play.azure * (line->play.level->counts[KIND_AZURE] > 0) << 8 |
                 line->play.carrots << 9 | errands_done(&line->play) << 12;
    int across = hero->at.x / (TILE * 3 / 4), down = hero->at.y / (TILE * 3 / 4);
    return (int)(random_at(across + 1024 * down, manner) % PLACES);
}

static void try_choices(Search *search)
{
    memset(search->places, 0, sizeof search->places);
    search->tried_count = 0;
    for (int i = 0; i < search->kept_count * COUNT(choices); i++) {
        Link link = {i / COUNT(choices), choices[i % COUNT(choices)]};
        if (!is_worth_trying(search, &search->kept[link.parent], link.choice))
            continue;
        Line *line = &search->tried[search->tried_count];
        *line = search->kept[link.parent];
        if (!advance(search, line, link.choice))
            continue;
        line->link = link;
        int *place = &search->places[place_of(line)];
        if (*place == 0)
            *place = ++search->tried_count;
        else if (line->cost < search->tried[*place - 1].cost)
            search->tried[*place - 1] = *line;
    }
}

static int compare_ranks(const void *first, const void *second)
{
    const Rank *a = first, *b = second;
    return a->cost != b->cost ? sign(a->cost - b->cost) : a->line - b->line;
}

// A share of the beam is for lines with their feet on the ground. Otherwise doomed leaps, which
// get further, would crowd out waiting for a platform.
static void keep_best(Search *search, int step, bool by_distance)
{
    for (int i = 0; i < search->tried_count; i++)
        search->ranks[i] =
            (Rank){by_distance ? search->tried[i].distance : search->tried[i].cost, i};
    qsort(search->ranks, (size_t)search->tried_count, sizeof(Rank), compare_ranks);
    int share = search->width / 2, room[2] = {share - share / 5, share / 5};
    for (int i = 0; i < search->tried_count; i++) {
        Line *line = &search->tried[search->ranks[i].line];
        if (line->kept_at != step + 1 && room[line->play.hero.grounded]-- > 0) {
            line->kept_at = step + 1;
            search->links[step * search->width + search->kept_count] = line->link;
            search->kept[search->kept_count++] = *line;
        }
    }
}

static Route trace_back(const Search *search, int step, int index, int ticks, Arena *arena)
{
    uint8_t *held = arena_allocate(arena, (size_t)step + 1, STEP_TICKS);
    for (; step >= 0; step--) {
        Link link = search->links[step * search->width + index];
        for (int tick = 0; tick < STEP_TICKS; tick++)
            held[step * STEP_TICKS + tick] = (uint8_t)held_at(search, link.choice, tick);
        index = link.parent;
    }
    return (Route){held, ticks};
}

// The first line home is a sprint, so slower ones get a few seconds to do better.
static Route run(Search *search, const Play *start, Arena *arena)
{
    search->kept[0] = (Line){.play = *start};
    search->kept_count = 1;
    int nearest = INT32_MAX, last_gain = 0, best_cost = INT32_MAX, last_step = MAX_STEPS;
    Route route = {0};
    for (int step = 0; step < last_step && (route.ticks > 0 || step < last_gain + PATIENCE_STEPS);
         step++) {
        try_choices(search);
        search->kept_count = 0;
        keep_best(search, step, false);
        keep_best(search, step, search->blunt);
        for (int i = 0; i < search->kept_count; i++) {
            const Line *line = &search->kept[i];
            if (line->distance < nearest) {
                nearest = line->distance;
                last_gain = step;
            }
            int cost = line->cost + step * STEP_COST;
            if (line->play.outcome == OUTCOME_CLEARED && cost < best_cost) {
                best_cost = cost;
                last_step = min(last_step, step + LINGER_STEPS);
                route = trace_back(search, step, i, line->play.clock - start->clock, arena);
            }
        }
    }
    return route;
}

Route search_route(const Play *start, Quest quest, Arena *arena)
{
    int width = quest.width;
    Arena scratch = {0};
    size_t most_tried = (size_t)width * COUNT(choices);
    Search *search = arena_allocate(&scratch, 1, sizeof *search);
    search->without = quest.without;
    search->with_carrot = quest.with_carrot;
    search->width = width;
    search->kept = arena_allocate(&scratch, (size_t)width, sizeof(Line));
    search->tried = arena_allocate(&scratch, most_tried, sizeof(Line));
    search->ranks = arena_allocate(&scratch, most_tried, sizeof(Rank));
    search->links = arena_allocate(&scratch, (size_t)width * MAX_STEPS, sizeof(Link));

    // Style must never cost the way through, so a search that fails tries again with less of it.
    Route route = run(search, start, arena);
    search->blunt = true;
    if (route.ticks == 0)
        route = run(search, start, arena);
    for (int i = 0; i < MAX_ERRANDS; i++)
        free(search->guides[i]);
    arena_free(&scratch);
    return route;
}
