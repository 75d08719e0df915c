#include "support/testing.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_TESTS = 256 };

static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;

void testing_add(const char *name, CMUnitTestFunction function)
{
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count++] = (struct CMUnitTest){.name = name, .test_func = function};
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("'%s' is not in:\n", part);
    for (size_t done = 0; done < strlen(text); done += 512) // cmocka cuts long messages
        print_error("%.512s", text + done);
    _fail(file, line);
}

void check_between(int64_t value, int64_t low, int64_t high, const char *name, const char *file,
                   int line)
{
    if (value >= low && value <= high)
        return;
    print_error("%s is %" PRId64 ", not from %" PRId64 " to %" PRId64 "\n", name, value, low, high);
    _fail(file, line);
}

// An argument is a pattern for the tests to run. A fuzzer brings its own main.
__attribute__((weak)) int main(int count, char **words)
{
    if (count > 1)
        cmocka_set_test_filter(words[1]);
    return _cmocka_run_group_tests("tests", tests, test_count, NULL, NULL) != 0;
}
