// A temporary folder, which is the working directory while it lasts.
#pragma once

void scratch_enter(void); // a fresh one each time; the last is removed at exit
void scratch_write(const char *name, const char *text);
const char *scratch_read(const char *name); // "" if missing; valid until the next call
// A file of the source tree, from wherever the test now is.
const char *source_path(const char *name);
