#include "platform/storage/archive.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "base/text.h"
#include "ui/messages.h"

#define DAMAGED N_("the file is damaged, or is not a zip file")

static const char *unpack_file(Bundle *bundle, zip_t *zip, zip_uint64_t place)
{
    zip_stat_t entry;
    if (zip_stat_index(zip, place, ZIP_FL_ENC_RAW, &entry) != 0)
        return DAMAGED;
    if (text_ends_with(entry.name, "/"))
        return NULL;
    if (entry.size > BUNDLE_LIMIT - bundle->size)
        return bundle_explain(EFBIG);
    char *bytes = allocate((size_t)entry.size + 1, 1);
    zip_file_t *file = zip_fopen_index(zip, place, 0);
    // libzip compares the checksum only on a read that finds the end, and never for an empty file.
    bool whole =
        file &&
        (entry.size == 0 ? entry.crc == 0
                         : zip_fread(file, bytes, entry.size) == (zip_int64_t)entry.size) &&
        zip_fread(file, bytes + entry.size, 1) == 0 && !bundle_find(bundle, entry.name);
    int error = whole ? bundle_add(bundle, entry.name, bytes, (size_t)entry.size) : 0;
    if (file)
        zip_fclose(file);
    free(bytes);
    return !whole ? DAMAGED : error ? bundle_explain(error) : NULL;
}

const char *archive_unpack(Bundle *bundle, const void *bytes, size_t size)
{
    zip_source_t *source = zip_source_buffer_create(bytes, size, 0, NULL);
    zip_t *zip = source && size > 0 ? zip_open_from_source(source, ZIP_RDONLY, NULL) : NULL;
    if (!zip) {
        zip_source_free(source);
        return DAMAGED;
    }
    const char *cause = NULL;
    for (zip_int64_t place = 0; place < zip_get_num_entries(zip, 0) && !cause; place++)
        cause = unpack_file(bundle, zip, (zip_uint64_t)place);
    zip_discard(zip);
    return cause;
}

const char *archive_read(Bundle *bundle, const char *path)
{
    size_t size;
    char *bytes = file_read(path, ARCHIVE_LIMIT, false, &size);
    const char *cause = bytes ? archive_unpack(bundle, bytes, size) : bundle_explain(errno);
    free(bytes);
    return cause;
}

static bool pack(const Bundle *bundle, zip_source_t *target)
{
    zip_t *zip = zip_open_from_source(target, ZIP_TRUNCATE, NULL);
    if (!zip)
        return false;
    zip_source_keep(target);
    bool packed = true;
    for (int i = 0; i < bundle->files.count && packed; i++) {
        const BundledFile *file = bundle_at(bundle, i);
        zip_source_t *source = zip_source_buffer(zip, file->bytes, file->size, 0);
        packed = source && zip_file_add(zip, file->name, source, ZIP_FL_ENC_GUESS) >= 0;
        if (!packed)
            zip_source_free(source);
    }
    if (packed && zip_close(zip) == 0)
        return true;
    zip_discard(zip);
    return false;
}

const char *archive_write(const Bundle *bundle, const char *folder, const char *name)
{
    zip_source_t *packed = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_stat_t whole;
    int error = ENOMEM;
    if (packed && pack(bundle, packed) && zip_source_stat(packed, &whole) == 0 &&
        zip_source_open(packed) == 0) {
        char *bytes = allocate((size_t)whole.size, 1);
        if (zip_source_read(packed, bytes, whole.size) == (zip_int64_t)whole.size)
            error = file_replace(folder, name, bytes, (size_t)whole.size);
        zip_source_close(packed);
        free(bytes);
    }
    zip_source_free(packed);
    error = error ? error : folder_sync(folder);
    return error ? strerror(error) : NULL;
}
