// cmocka, with tests that list themselves: a file of TEST(name) { ... } is a whole program.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

void testing_add(const char *name, CMUnitTestFunction function);

#define TEST(name)                                            \
    static void name(void **unused);                          \
    __attribute__((constructor)) static void add_##name(void) \
    {                                                         \
        testing_add(#name, name);                             \
    }                                                         \
    static void name(__attribute__((unused)) void **unused)

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

// cmocka's own assert_in_range takes its bounds as unsigned.
#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
void check_between(int64_t value, int64_t low, int64_t high, const char *name, const char *file,
                   int line);
