// Every small accident to a stored file either gives the true values back, or is named.
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "records/restore.h"
#include "records/store.h"
#include "support/scratch.h"
#include "support/testing.h"

typedef struct {
    char *bytes;
    size_t size;
} Bytes;

static Bytes sample(int version, const char *name)
{
    Bytes file;
    file.bytes = file_read(source_path(FORMAT("tests/samples/%d/%s", version, name)), MEBIBYTE,
                           false, &file.size);
    assert_non_null(file.bytes);
    return file;
}

static void put(const char *name, Bytes file)
{
    FILE *stream = fopen(name, "w");
    assert_int_equal(fwrite(file.bytes, 1, file.size, stream), file.size);
    fclose(stream);
}

static void for_each_accident(Bytes whole, void (*check)(Bytes damaged))
{
    char *copy = allocate(whole.size, 1);
    for (size_t at = 0; at < whole.size; at++) {
        check((Bytes){whole.bytes, at});
        for (int bit = 0; bit <= 8; bit++) {
            memcpy(copy, whole.bytes, whole.size);
            if (bit < 8)
                copy[at] = (char)(copy[at] ^ 1 << bit);
            else
                memset(copy + at, 0, at + 8 < whole.size ? 8 : whole.size - at);
            check((Bytes){copy, whole.size});
        }
    }
    free(copy);
}

static const StateFormat *format;
static const char *victim;
static char *truth;
static bool must_recover;
static Problems problems;

static char *load(void)
{
    problems.count = 0;
    return state_file_load(".", format, &problems, &(bool){false});
}

static void check_stored(Bytes damaged)
{
    put(victim, damaged);
    char *body = load();
    bool is_true = strcmp(body, truth) == 0;
    assert_true(is_true || (!must_recover && problems.count > 0));
    free(body);
}

static void damage_each_part(int version, const char *suffix, bool has_twin)
{
    for (StatePart part = 0; part < STATE_PARTS; part++) {
        scratch_enter();
        format = &state_formats[part];
        victim = FORMAT("%s.%s", format->name, suffix);
        Bytes whole = sample(version, FORMAT("%s.txt", format->name));
        put(FORMAT("%s.txt", format->name), whole);
        if (has_twin)
            put(FORMAT("%s.bak", format->name), whole);
        truth = load();
        must_recover = has_twin && version > 1;
        assert_true(strlen(truth) > 20);
        for_each_accident(whole, check_stored);
        free(truth);
        free(whole.bytes);
    }
}

TEST(damage_to_either_copy_gives_the_true_values)
{
    damage_each_part(2, "txt", true);
    damage_each_part(2, "bak", true);
}

TEST(damage_to_a_released_file_with_no_checksum_is_mended_or_named)
{
    damage_each_part(1, "txt", true);
    damage_each_part(1, "bak", true);
}

static void check_lone(Bytes damaged)
{
    char *text = duplicate(FORMAT("%.*s", (int)damaged.size, damaged.bytes));
    StateText found = state_text_examine(format, text);
    assert_true(found.condition != COPY_GOOD || strcmp(found.body, truth) == 0);
    free(found.body);
    free(text);
}

TEST(a_file_that_passes_its_checksum_is_true)
{
    for (StatePart part = 0; part < STATE_PARTS; part++) {
        format = &state_formats[part];
        Bytes whole = sample(2, FORMAT("%s.txt", format->name));
        whole.bytes[whole.size] = '\0';
        truth = state_text_examine(format, whole.bytes).body;
        for_each_accident(whole, check_lone);
        free(truth);
        free(whole.bytes);
    }
}

static Bundle true_backup;

static void check_backup(Bytes damaged)
{
    Bundle backup = {0};
    put("backup.zip", damaged);
    bool opened = !backup_read(&backup, "backup.zip");
    for (int i = 0; opened && i < true_backup.files.count; i++) {
        const BundledFile *file = bundle_at(&true_backup, i),
                          *found = bundle_find(&backup, file->name);
        assert_true(found && found->size == file->size);
        assert_memory_equal(found->bytes, file->bytes, file->size);
    }
    bundle_free(&backup);
}

TEST(a_damaged_backup_is_whole_or_refused)
{
    scratch_enter();
    Bytes whole = sample(2, "backup.zip");
    assert_null(backup_read(&true_backup, source_path("tests/samples/2/backup.zip")));
    assert_true(true_backup.files.count >= 5);
    for_each_accident(whole, check_backup);
    bundle_free(&true_backup);
    free(whole.bytes);
}

TEST(no_name_in_a_backup_can_leave_its_folder)
{
    static const char *const names[] = {
        "../a", "/etc/a", "imported/../../a", "imported//a", "a\\..\\b", "", ".",
        "a/",   "a\nb",   "file/below"};
    Bundle bundle = {0};
    assert_int_equal(bundle_add(&bundle, "file", "", 0), 0);
    for (int i = 0; i < COUNT(names); i++)
        assert_int_not_equal(bundle_add(&bundle, names[i], "", 0), 0);
    assert_int_equal(bundle.files.count, 1);
    bundle_free(&bundle);
}
