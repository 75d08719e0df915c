// Loads the pictures.
#include "games/blocks/blocks.h"

const void *blocks_load(Loader *loader)
{
    static const char *const items[ITEM_KINDS] = {"satellite", "bird", "weight", "bomb",
                                                  "forklift"};
    static const char *const skies[SKIES] = {"dusk", "night", "aurora", "dawn", "ember"};
    const Sheet *pieces = sheet_load(loader, "src/games/blocks/art/pieces.txt");
    const Sheet *harbour = sheet_load(loader, "src/games/blocks/art/harbour.txt");

    BlocksArt *art = arena_allocate(&loader->arena, 1, sizeof *art);
    *art = (BlocksArt){
        .faces = sheet_animation(pieces, "face"),
        .cup = sheet_sprite(pieces, "cup"),
        .lighthouse = sheet_sprite(harbour, "lighthouse"),
        .crane = sheet_sprite(harbour, "crane"),
        .ship = sheet_sprite(harbour, "ship"),
        .clouds = sheet_animation(harbour, "cloud"),
        .banner = banner_font_load(loader),
    };
    for (int i = 0; i < ITEM_KINDS; i++)
        art->items[i] = sheet_animation(pieces, items[i]);
    for (int i = 0; i < SKIES; i++)
        art->skies[i] = sheet_palette(harbour, skies[i]);
    return art;
}
