// Makes each system call of a save fail in turn. The build wraps those calls for this program.
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "records/store.h"
#include "support/scratch.h"
#include "support/testing.h"

#define OLD "dino:arcade normal 10 OLD\n"
#define NEW "dino:arcade normal 20 NEW\n" OLD

static int calls, failing_call = -1;
static bool stays_dead; // as after a power cut, nothing later happens either

static bool fails(void)
{
    if (failing_call < 0)
        return false;
    calls++;
    bool failing = calls - 1 == failing_call || (stays_dead && calls > failing_call);
    errno = failing ? EIO : errno;
    return failing;
}

// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses): the linker's names
#define WRAP(type, name, parameters, arguments)        \
    type __real_##name parameters;                     \
    type __wrap_##name parameters;                     \
    type __wrap_##name parameters                      \
    {                                                  \
        return fails() ? -1 : __real_##name arguments; \
    }

// clang-format off
WRAP(int, open64, (const char *path, int flags, int mode), (path, flags, mode))
WRAP(ssize_t, read, (int fd, void *bytes, size_t size), (fd, bytes, size))
WRAP(ssize_t, write, (int fd, const void *bytes, size_t size), (fd, bytes, size < 30 ? size : 30))
WRAP(int, fsync, (int fd), (fd))
WRAP(int, rename, (const char *from, const char *to), (from, to))
WRAP(int, unlink, (const char *path), (path))
WRAP(int, mkdir, (const char *path, mode_t mode), (path, mode))
WRAP(int, flock, (int fd, int operation), (fd, operation))
// clang-format on

int __real_close(int fd);
int __wrap_close(int fd);
int __wrap_close(int fd)
{
    int result = __real_close(fd); // Linux lets go of the descriptor even when it fails
    return fails() ? -1 : result;
}
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

static bool holds(const char *expected)
{
    static Problems problems;
    bool needs_repair;
    char *body = state_file_load("state", &state_formats[STATE_SCORES], &problems, &needs_repair);
    bool same = strcmp(body, expected) == 0;
    free(body);
    assert_int_equal(problems.count, 0);
    return same;
}

// False once the save has no such call.
static bool save_with_failure(int call)
{
    const StateFormat *format = &state_formats[STATE_SCORES];
    char *known = duplicate("");
    scratch_enter();
    assert_null(state_file_save("state", format, &known, OLD));

    calls = 0;
    failing_call = call;
    const char *fault = state_file_save("state", format, &known, NEW);
    failing_call = -1;
    assert_true(holds(NEW) || (fault && holds(OLD)));

    assert_null(state_file_save("state", format, &known, NEW));
    assert_true(holds(NEW));
    free(known);
    return call < calls;
}

TEST(a_failure_at_any_call_leaves_the_old_or_the_new_and_a_retry_mends_it)
{
    for (int dead = 0; dead < 2; dead++) {
        int call = 0;
        stays_dead = dead;
        while (save_with_failure(call))
            call++;
        assert_between(call, 25, 100);
    }
}
