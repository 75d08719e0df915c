#include "support/catalogue.h"

#include "render/fonts.h"

const Catalogue *usual_catalogue(void)
{
    static Catalogue catalogue;
    if (catalogue_count(&catalogue) == 0)
        catalogue = catalogue_new();
    return &catalogue;
}

const Game *game_named(const char *id)
{
    return catalogue_find(usual_catalogue(), id)->game;
}

BannerFont *usual_banner_font(void)
{
    static Problems problems;
    static Loader loader = {.problems = &problems};
    static BannerFont *font;
    if (!font)
        font = banner_font_load(&loader, fonts_for_banners(fonts_open()));
    return font;
}
