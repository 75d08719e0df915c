// What a game's file is called in the menu, and in the books.
#pragma once

#include <stdbool.h>

enum { FILE_TITLE_SIZE = 256, FILE_SLUG_SIZE = 100 };

// "space_race (USA) [!].nes" is "Space Race"; `with_tags` keeps what is in brackets.
void file_title(const char *name, bool with_tags, char out[FILE_TITLE_SIZE]);
void file_slug(const char *name, char out[FILE_SLUG_SIZE]); // "space-race-usa"
