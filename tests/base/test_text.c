#include <stdlib.h>

#include "base/encoding.h"
#include "base/maths.h"
#include "base/random.h"
#include "base/reader.h"
#include "base/text.h"
#include "base/utf8.h"
#include "support/testing.h"

#define assert_decodes(bytes, expected)                                            \
    do {                                                                           \
        char *text = encoding_normalise(bytes, sizeof(bytes) - 1, &(bool){false}); \
        assert_string_equal(text, expected);                                       \
        free(text);                                                                \
    } while (0)

TEST(every_encoding_and_line_end_gives_the_same_text)
{
    assert_decodes("\xef\xbb\xbf"
                   "é\r\nx\ry\n",
                   "é\nx\ny\n");
    assert_decodes("\xff\xfe\xe9\0\r\0\n\0\x3d\xd8\x7e\xdc", "é\n👾");
    assert_decodes("\xfe\xff\0\xe9\0x", "éx");
    assert_decodes("x\0=\0y\0", "x=y");
    assert_decodes("\x93\xe9\x94\xa0\x80", "“é” €");
    assert_decodes("xy\0z", "xy?z");
    assert_decodes("", "");
}

TEST(widths_count_wide_and_combining_characters)
{
    assert_int_equal(utf8_columns("街机 x"), 6);
    assert_int_equal(utf8_columns("Vie\u0323\u0302t"), 4);
    assert_int_equal(utf8_columns("⚡⌚✅★♥─"), 9);
    assert_int_equal(utf8_columns("\u05e9\u05b8\u0915\u0941"), 2);
    assert_int_equal(utf8_fit("街机", 3), 3);
}

TEST(control_characters_and_bad_bytes_become_text)
{
    char out[12];
    utf8_copy_printable(out, sizeof out, "x\033[\xc2\x9b\xff\xc0\x80街机");
    assert_string_equal(out, "x?[????街");
}

TEST(numbers_are_decimal_and_in_range)
{
    int value = 0;
    assert_true(text_to_int("010", 0, 10, &value));
    assert_int_equal(value, 10);
    static const char *const bad[] = {"",   "-",   " 1",  "11",
                                      "-1", "1.0", "0x1", "99999999999999999999991"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_false(text_to_int(bad[i], 0, 10, &value));
}

TEST(an_overlong_line_is_reported_and_the_next_still_read)
{
    static char text[2 * READER_LINE_SIZE];
    static Problems problems;
    memset(text, 'x', READER_LINE_SIZE);
    text_append(text, sizeof text, "\n; remark\n\nlast  ");
    Reader reader;
    reader_open(&reader, (TextFile){"f", text}, &problems);
    assert_true(reader_next(&reader));
    assert_string_equal(reader.line, "last");
    assert_int_equal(reader.line_number, 4);
    assert_string_equal(problems.lines[0], "f:1: the line is longer than 4095 bytes");
}

TEST(the_generator_gives_splitmix64s_sequence)
{
    Random random = random_seeded(0, 0);
    assert_int_equal(random_next(&random), 0xe220a839);
    assert_int_equal(random_next(&random), 0x6e789e6a);
}

TEST(integer_maths_rounds_as_it_says)
{
    assert_true(floor_div(-1, 4) == -1 && wrap(-1, 4) == 3);
    assert_true(sine(64) == SINE_ONE && sine(-64) == -SINE_ONE && sine(32) == 181);
    assert_true(square_root(99) == 9 && square_root(100) == 10);
}
