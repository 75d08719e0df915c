#include "platform/storage/archive.h"
#include "records/backup.h"
#include "support/fuzzing.h"

FUZZ_BYTES("tests/samples/2/backup.zip", 3000)
{
    Bundle backup = {0};
    if (!archive_unpack(&backup, bytes, size))
        backup_check(&backup);
    require(backup.size <= BUNDLE_LIMIT);
    for (int i = 0; i < backup.files.count; i++) {
        const char *name = bundle_at(&backup, i)->name;
        require(*name != '/' && *name != '.' && !strstr(name, "/."));
    }
    bundle_free(&backup);
}
