#include "base/assets.h"

#include <string.h>

#include "base/text.h"

const TextFile *asset_find(const char *name)
{
    for (int i = 0; i < all_assets.count; i++)
        if (strcmp(all_assets.files[i].name, name) == 0)
            return &all_assets.files[i];
    return NULL;
}

TextFiles assets_under(const char *folder)
{
    TextFiles found = {0};
    for (int i = 0; i < all_assets.count; i++)
        if (text_starts_with(all_assets.files[i].name, folder) && found.count++ == 0)
            found.files = &all_assets.files[i];
    return found;
}
