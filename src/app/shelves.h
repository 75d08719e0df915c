// Puts the outside programs in the catalogue, with an entry for each of their files.
#pragma once

#include "app/cabinet.h"

enum { MAX_PROGRAM_FILES = 50000 };

void shelves_fill(Cabinet *cabinet);
bool shelves_use_stick(const Settings *settings); // which then stays mounted
