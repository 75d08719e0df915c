// A reader's fuzz target doubles as a seeded property test: `make fuzz` runs it under libFuzzer,
// and `make test` on damaged copies of its samples.
#pragma once

#include "engine/game.h"
#include "support/testing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// Defines the target. The build reads `samples`, a pattern of paths, from this very line.
#define FUZZ_TEXT(samples, rounds)                                \
    static void read_text(TextFile file, Problems *problems);     \
    int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) \
    {                                                             \
        fuzz_as_text(bytes, size, read_text);                     \
        return 0;                                                 \
    }                                                             \
    TEST(damaged_samples_do_no_harm)                              \
    {                                                             \
        fuzz_samples(samples, rounds);                            \
    }                                                             \
    static void read_text(TextFile file, Problems *problems)

#define FUZZ_BYTES(samples, rounds)                               \
    static void read_bytes(const uint8_t *bytes, size_t size);    \
    int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) \
    {                                                             \
        read_bytes(bytes, size);                                  \
        return 0;                                                 \
    }                                                             \
    TEST(damaged_samples_do_no_harm)                              \
    {                                                             \
        fuzz_samples(samples, rounds);                            \
    }                                                             \
    static void read_bytes(const uint8_t *bytes, size_t size)

// Aborts, which is what a fuzzer notices.
#define require(condition) fuzz_require(condition, #condition)
void fuzz_require(bool holds, const char *condition);

// Decodes as a file is decoded, and checks that each problem is one printable line about it.
void fuzz_as_text(const uint8_t *bytes, size_t size, void (*read)(TextFile, Problems *));
void fuzz_samples(const char *pattern, int rounds);
// Plays each mode for a while with this as the owner's only level.
void fuzz_play(const Game *game, TextFile level, Problems *problems);
