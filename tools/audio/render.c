// Turns a sounds.txt or tune.txt into a WAV file, for trying an edit without building the game.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "audio/mixer.h"
#include "base/maths.h"
#include "platform/storage/files.h"

enum { GAP_MS = 200, HEADER_BYTES = 44, SAMPLE_BYTES = 2 };

static const char usage[] = "usage: render FILE.txt OUT.wav [PASSAGE]\n"
                            "  Without PASSAGE: a tune once through, or every sound in turn.\n";

typedef struct {
    FILE *file;
    Mixer *mixer;
    int milliseconds, peak;
} Tape;

static void put_number(FILE *file, int number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        fputc(number >> 8 * i & 0xff, file);
}

static void put_header(FILE *file, int data_bytes)
{
    fputs("RIFF", file);
    put_number(file, HEADER_BYTES - 8 + data_bytes, 4);
    fputs("WAVEfmt ", file);
    put_number(file, 16, 4); // bytes of format
    put_number(file, 1, 2);  // uncompressed
    put_number(file, 1, 2);  // channels
    put_number(file, SAMPLE_RATE, 4);
    put_number(file, SAMPLE_RATE * SAMPLE_BYTES, 4);
    put_number(file, SAMPLE_BYTES, 2);
    put_number(file, 8 * SAMPLE_BYTES, 2);
    fputs("data", file);
    put_number(file, data_bytes, 4);
}

static void record(Tape *tape, int milliseconds)
{
    for (int time = 0; time < milliseconds; time++) {
        int16_t samples[BLOCK_FRAMES];
        mixer_render(tape->mixer, samples, 1);
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            put_number(tape->file, samples[i], SAMPLE_BYTES);
            tape->peak = max(tape->peak, abs(samples[i]));
        }
    }
    tape->milliseconds += milliseconds;
}

static void record_to_the_end(Tape *tape, const char *name, int start)
{
    while (!mixer_is_idle(tape->mixer))
        record(tape, 1);
    printf("%-16s at %6d ms, for %5d ms, peak %3d%%\n", name, start, tape->milliseconds - start,
           tape->peak * 100 / INT16_MAX);
    tape->peak = 0;
    record(tape, GAP_MS);
}

static void record_book(Tape *tape, const Songbook *book, const Passage *only)
{
    for (int i = 0; !only && i < book->tune_count; i++) {
        int start = tape->milliseconds;
        mixer_set_tune(tape->mixer, &book->tunes[i]);
        record(tape, tune_length(&book->tunes[i]));
        mixer_set_tune(tape->mixer, NULL);
        record_to_the_end(tape, book->tunes[i].name, start);
    }
    for (int i = 0; (only || book->tune_count == 0) && i < book->passage_count; i++) {
        if (only && only != &book->passages[i])
            continue;
        mixer_play(tape->mixer, &book->passages[i]);
        record_to_the_end(tape, book->passages[i].name, tape->milliseconds);
    }
}

static bool write_wav(const char *path, const Songbook *book, const Passage *only)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    Tape tape = {.file = file, .mixer = mixer_new((Volumes){100, 100, 100})};
    put_header(file, 0);
    record_book(&tape, book, only);
    free(tape.mixer);
    bool good = fseek(file, 0, SEEK_SET) == 0;
    put_header(file, tape.milliseconds * BLOCK_FRAMES * SAMPLE_BYTES);
    good &= !ferror(file);
    return fclose(file) == 0 && good;
}

static int render(const char *in, const char *out, const char *name, Problems *problems)
{
    char *text = file_read_text(in, MEBIBYTE);
    if (!text) {
        file_report_unread(problems, in, MEBIBYTE);
        return EXIT_FAILURE;
    }
    Arena arena = {0};
    const Songbook *book = songbook_read((TextFile){in, text}, &arena, problems);
    const Passage *only = book && name ? songbook_find(book, name) : NULL;
    if (book && name && !only)
        problems_add(problems, in, 0, "there is no [%s]", name);
    else if (book && !write_wav(out, book, only))
        problems_add(problems, out, 0, "%s", strerror(errno));
    arena_free(&arena);
    free(text);
    return problems->count > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}

int main(int count, char **words)
{
    if (count != 3 && count != 4) {
        fputs(usage, stderr);
        return 2;
    }
    static Problems problems;
    int status = render(words[1], words[2], words[3], &problems);
    problems_print(&problems, stderr);
    return status;
}
