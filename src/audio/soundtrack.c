#include "audio/soundtrack.h"

#include "base/assets.h"
#include "base/text.h"

enum { PATH_SIZE = 200 };

static const Songbook *load_book(const char *path, Arena *arena, Problems *problems)
{
    const TextFile *file = asset_find(path);
    if (!file)
        problems_add(problems, path, 0, "there is no such file");
    return file ? songbook_read(*file, arena, problems) : NULL;
}

static void match_cues(Soundtrack *soundtrack, const Songbook *sounds, const char *const *cue_names,
                       const char *path, Problems *problems)
{
    for (int cue = 0; cue < MAX_CUES && cue_names[cue]; cue++) {
        soundtrack->cues[cue] = songbook_find(sounds, cue_names[cue]);
        if (!soundtrack->cues[cue])
            problems_add(problems, path, 0, "the cue '%s' has no sound", cue_names[cue]);
    }
    for (int i = 0; i < sounds->passage_count; i++)
        if (text_index(cue_names, sounds->passages[i].name) < 0)
            problems_add(problems, path, 0, "there is no cue for [%s]", sounds->passages[i].name);
}

static void match_tunes(Soundtrack *soundtrack, const Songbook *book, const char *const *names,
                        const char *path, Problems *problems)
{
    for (int i = 0; i < MAX_TUNES && names[i]; i++) {
        soundtrack->tunes[i] = songbook_find_tune(book, names[i]);
        if (!soundtrack->tunes[i])
            problems_add(problems, path, 0, "the tune '%s' has no 'play' line", names[i]);
    }
    for (int i = 0; i < book->tune_count; i++)
        if (text_index(names, book->tunes[i].name) < 0)
            problems_add(problems, path, 0, "nothing asks for the tune '%s'", book->tunes[i].name);
}

Soundtrack soundtrack_load(const char *folder, const char *const *cue_names,
                           const char *const *tune_names, Arena *arena, Problems *problems)
{
    Soundtrack soundtrack = {0};
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/sounds.txt", folder);
    const Songbook *sounds = load_book(path, arena, problems);
    if (sounds)
        match_cues(&soundtrack, sounds, cue_names, path, problems);

    snprintf(path, sizeof path, "%s/tune.txt", folder);
    const Songbook *tune = load_book(path, arena, problems);
    if (tune)
        match_tunes(&soundtrack, tune, tune_names, path, problems);
    return soundtrack;
}
