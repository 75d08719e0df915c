// What a cabinet reads as it opens.
#pragma once

#include "app/cabinet.h"

// False after printing why it cannot run. One that `must_run` does without a missing INI file.
bool load_cabinet(Cabinet *cabinet, bool must_run);
void unload_cabinet(Cabinet *cabinet);
void reload_cabinet(Cabinet *cabinet); // it keeps whatever could not be saved
