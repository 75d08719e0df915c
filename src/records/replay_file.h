// A replay as text. docs/scores.md gives the format.
#pragma once

#include "records/replays.h"

#define REPLAYS "replays" // a folder, in the state folder and in a backup

enum { REPLAY_VERSION = 1, REPLAY_FILE_LIMIT = 4 << 20 };

bool replay_file_is_one(TextFile file); // rather than a recording of the whole cabinet
// NULL after reporting why the file will not do.
Replay *replay_file_read(Replays *replays, TextFile file, const Catalogue *catalogue,
                         Problems *problems);
char *replay_file_text(const Replay *replay); // to be freed
const char *replay_file_name(const char *table, char out[TABLE_NAME_SIZE + 4]);
