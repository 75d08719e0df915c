#include "catalogue/lineup.h"

#include <stdlib.h>
#include <string.h>

#include "engine/program.h"

typedef struct {
    Listing lineup;
    int *places; // from 1, of each entry of the catalogue within its group or the line-up
    bool is_for_table;
} Builder;

static Listing *listing_of(Builder *builder, const Entry *entry)
{
    Listing *shelf = &builder->lineup;
    const Entry *path[] = {entry->group, entry};
    for (int i = !entry->group; i < COUNT(path); i++) {
        int *place = &builder->places[path[i]->place];
        if (*place == 0) {
            if ((shelf->count & (shelf->count - 1)) == 0)
                shelf->items = reallocate(shelf->items, 2 * (size_t)shelf->count, sizeof *shelf);
            shelf->items[shelf->count] = (Listing){.entry = path[i]};
            *place = ++shelf->count;
        }
        shelf = &shelf->items[*place - 1];
    }
    return shelf;
}

static void add_game(Builder *builder, Choice choice)
{
    const Game *game = choice.entry->game;
    for (int mode = 0; game && mode < game->mode_count; mode++) {
        if ((choice.mode != EVERY_MODE && choice.mode != mode) ||
            !choice_is_offered((Choice){choice.entry, mode}) ||
            (builder->is_for_table && game->modes[mode].needs_two && !game->plays_face_to_face))
            continue;
        Listing *listing = listing_of(builder, choice.entry);
        if (listing_mode_place(listing, mode) < 0)
            listing->modes[listing->mode_count++] = (uint8_t)mode;
    }
}

// Of every game for NULL.
static void add_members(Builder *builder, const Catalogue *catalogue, const Entry *group)
{
    for (int place = 0; place < catalogue_count(catalogue); place++)
        if (!group || catalogue_at(catalogue, place)->group == group)
            add_game(builder, (Choice){catalogue_at(catalogue, place), EVERY_MODE});
}

Choice lineup_next_named(const Catalogue *catalogue, char **rest)
{
    Choice choice = {0};
    while (!choice.entry && *rest)
        choice = catalogue_parse(catalogue, text_field(rest, ','));
    return choice;
}

static Listing build(const Catalogue *catalogue, const char *games, bool is_for_table)
{
    Builder builder = {.places = allocate((size_t)catalogue_count(catalogue), sizeof(int)),
                       is_for_table};
    char *rest = FORMAT("%s", games);
    for (Choice choice; (choice = lineup_next_named(catalogue, &rest)).entry;) {
        if (choice.entry->game)
            add_game(&builder, choice);
        else
            add_members(&builder, catalogue, choice.entry);
    }
    builder.lineup.is_everything = builder.lineup.count == 0;
    if (builder.lineup.is_everything)
        add_members(&builder, catalogue, NULL);
    free(builder.places);
    return builder.lineup;
}

Listing lineup_new(const Catalogue *catalogue, const char *games)
{
    return build(catalogue, games, false);
}

Listing lineup_for_table(const Catalogue *catalogue, const char *games)
{
    return build(catalogue, games, true);
}

void lineup_free(Listing *lineup)
{
    for (int i = 0; i < lineup->count; i++)
        free(lineup->items[i].items);
    free(lineup->items);
    *lineup = (Listing){0};
}

int lineup_place(const Listing *lineup, const Entry *entry)
{
    int place = lineup->count - 1;
    while (place >= 0 && lineup->items[place].entry != entry)
        place--;
    return place;
}

int listing_mode_place(const Listing *listing, int mode)
{
    const uint8_t *found = memchr(listing->modes, mode, (size_t)listing->mode_count);
    return found ? (int)(found - listing->modes) : -1;
}

Choice listing_first(const Listing *listing)
{
    while (listing->count > 0)
        listing = listing->items;
    return (Choice){listing->entry, listing->modes[0]};
}

static void append_choice(char *out, size_t size, Choice choice)
{
    choice_append_name(out, size, choice);
    text_append(out, size, ",");
}

static const Entry *top_of(const Entry *entry)
{
    return entry->group ? entry->group : entry;
}

// Programs come and go with their files, and keep their names in the list meanwhile.
static void append_absent(const Catalogue *catalogue, const char *games, char *out, size_t size)
{
    char *rest = FORMAT("%s", games);
    for (const char *name; (name = text_field(&rest, ','));)
        if (text_starts_with(name, PROGRAM_PREFIX) && !catalogue_parse(catalogue, name).entry)
            text_append(out, size, "%s,", name);
}

// One that is shown again goes before the first that follows it in the catalogue.
bool lineup_toggle(const Catalogue *catalogue, const char *games, const Entry *entry, char *out,
                   size_t size)
{
    Listing lineup = lineup_new(catalogue, games);
    bool adding = lineup_place(&lineup, entry) < 0;
    char *rest = FORMAT("%s", games);
    if (lineup.is_everything) {
        *rest = '\0';
        for (int i = 0; i < lineup.count; i++)
            append_choice(rest, FORMAT_SIZE, (Choice){lineup.items[i].entry, EVERY_MODE});
    }
    bool fits = strlen(rest) + 1 < FORMAT_SIZE, leaves_some = adding || lineup.count > 1;
    lineup_free(&lineup);

    *out = '\0';
    for (Choice choice; (choice = lineup_next_named(catalogue, &rest)).entry;) {
        if (adding && choice.entry->place > entry->place)
            append_choice(out, size, (Choice){entry, EVERY_MODE});
        adding &= choice.entry->place <= entry->place;
        if (top_of(choice.entry) != entry)
            append_choice(out, size, choice);
    }
    if (adding)
        append_choice(out, size, (Choice){entry, EVERY_MODE});
    append_absent(catalogue, games, out, size);
    return leaves_some && fits && strlen(out) + 1 < size;
}

bool lineup_swap(const Catalogue *catalogue, const char *games, int place, char *out, size_t size)
{
    Listing lineup = lineup_new(catalogue, games);
    *out = '\0';
    for (int i = 0; i < lineup.count; i++) {
        const Entry *entry = lineup.items[i == place ? i + 1 : i == place + 1 ? place : i].entry;
        size_t before = strlen(out);
        char *rest = FORMAT("%s", games);
        for (Choice choice; (choice = lineup_next_named(catalogue, &rest)).entry;)
            if (top_of(choice.entry) == entry)
                append_choice(out, size, choice);
        if (strlen(out) == before)
            append_choice(out, size, (Choice){entry, EVERY_MODE});
    }
    lineup_free(&lineup);
    append_absent(catalogue, games, out, size);
    return strlen(out) + 1 < size;
}
