#include "catalogue/catalogue.h"

#include <string.h>

#include "games/games.h"

Catalogue catalogue_new(void)
{
    Catalogue catalogue = {0};
    for (int i = 0; i < built_in_game_count; i++) {
        const Game *game = built_in_games[i];
        catalogue_add(&catalogue, (Entry){game->id, game->title, game->colour, .game = game});
    }
    return catalogue;
}

void catalogue_free(Catalogue *catalogue)
{
    index_free(&catalogue->entries);
}

Entry *catalogue_add(Catalogue *catalogue, Entry entry)
{
    if (catalogue_find(catalogue, entry.id))
        return NULL;
    entry.place = catalogue_count(catalogue);
    Entry *added = index_add(&catalogue->entries, entry.id, sizeof entry);
    entry.id = added->id;
    *added = entry;
    return added;
}

const Entry *catalogue_find(const Catalogue *catalogue, const char *id)
{
    return index_find(&catalogue->entries, id);
}

// An id may itself hold a colon.
Choice catalogue_parse(const Catalogue *catalogue, const char *name)
{
    char *id = text_trim(FORMAT("%s", name)), *colon = strrchr(id, ':');
    const Entry *entry = catalogue_find(catalogue, id);
    if (entry || !colon)
        return (Choice){entry, EVERY_MODE};
    *colon = '\0';
    entry = catalogue_find(catalogue, text_trim(id));
    int mode = entry && entry->game ? game_find_mode(entry->game, text_trim(colon + 1)) : -1;
    return mode < 0 ? (Choice){0} : (Choice){entry, mode};
}

Choice catalogue_choose(const Catalogue *catalogue, const char *name)
{
    Choice choice = catalogue_parse(catalogue, name);
    return choice.entry && choice.entry->game ? (Choice){choice.entry, max(0, choice.mode)}
                                              : (Choice){0};
}

void choice_append_name(char *out, size_t size, Choice choice)
{
    text_append(out, size, "%s",
                choice.mode == EVERY_MODE
                    ? choice.entry->id
                    : game_name(choice.entry->game, choice.mode, (char[FORMAT_SIZE]){0}));
}

bool choice_is_offered(Choice choice)
{
    return game_offers(choice.entry->game, choice.entry->content, choice.mode);
}
