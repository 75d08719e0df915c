// All that can be chosen, by id. Stored files hold these ids, never titles or places.
#pragma once

#include "base/index.h"
#include "engine/game.h"

typedef struct Entry {
    const char *id, *title;
    Colour colour;
    const Game *game;          // NULL for a group
    const void *content;       // what the game loaded
    const struct Entry *group; // or NULL. Groups do not nest, and a member has one mode.
    int place;                 // in the catalogue
} Entry;

typedef struct {
    Index entries;
} Catalogue;

enum { EVERY_MODE = -1 };

typedef struct {
    const Entry *entry;
    int mode;
} Choice;

Catalogue catalogue_new(void); // of the built-in games, which have yet to load
void catalogue_free(Catalogue *catalogue);
// NULL if its id is taken. The title must outlive the catalogue.
Entry *catalogue_add(Catalogue *catalogue, Entry entry);

static inline int catalogue_count(const Catalogue *catalogue)
{
    return catalogue->entries.count;
}
static inline Entry *catalogue_at(const Catalogue *catalogue, int place)
{
    return catalogue->entries.items[place];
}
const Entry *catalogue_find(const Catalogue *catalogue, const char *id); // or NULL

// Both read "ID:MODE" or "ID", which the first takes for every mode and the second for a game's
// first. The entry is NULL if there is no such thing.
Choice catalogue_parse(const Catalogue *catalogue, const char *name);
Choice catalogue_choose(const Catalogue *catalogue, const char *name);

void choice_append_name(char *out, size_t size, Choice choice);
bool choice_is_offered(Choice choice); // it has levels to play
