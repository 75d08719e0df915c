#include "base/utf8.h"
#include "support/catalogue.h"
#include "support/table.h"
#include "support/testing.h"
#include "ui/paragraph.h"
#include "ui/popups.h"
#include "ui/status_line.h"

static Frame frame;

static const char *row_of(int row)
{
    static char line[STAGE_COLS * UTF8_MAX * 3];
    const char *text = frame_as_text(&frame);
    while (row-- > 0)
        text = strchr(text, '\n') + 1;
    snprintf(line, sizeof line, "%.*s", (int)strcspn(text, "\n"), text);
    text_trim(line);
    return line;
}

TEST(text_that_is_too_long_rolls_to_its_end_within_its_slot)
{
    static const struct {
        const char *text;
        unsigned age;
        const char *shown;
    } cases[] = {
        {"abcdefghij", 0, "abcde…"},   {"abcdefghij", 90, "…defg…"},
        {"abcdefghij", 130, "…fghij"}, {"街机游戏厅", 0, "街机 …"},
        {"街机游戏厅", 130, "…戏厅"},  {"abcde\u0301f", 99, "abcde\u0301f"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        frame_clear(&frame);
        label_aged(&frame, slot_from(0, 0, 6), WHITE, cases[i].text, cases[i].age);
        assert_string_equal(row_of(0), cases[i].shown);
    }
}

TEST(a_paragraph_breaks_at_spaces_and_after_wide_characters)
{
    frame_clear(&frame);
    assert_int_equal(paragraph(&frame, slot_from(0, 0, 7), 9, WHITE, "one two 街机游戏 abcdefghi"),
                     5);
    static const char *const rows[] = {"one two", "街机游", "戏", "abcdefg", "hi"};
    for (int i = 0; i < COUNT(rows); i++)
        assert_string_equal(row_of(i), rows[i]);
}

TEST(a_status_line_gives_up_its_gaps_and_then_its_captions_but_keeps_its_figures)
{
    static const struct {
        int cols;
        const char *shown;
    } cases[] = {{23, "SCORE 00120    BEST 900"},
                 {20, "SCORE 00120 BEST 900"},
                 {15, " 00120 BEST 900"},
                 {10, " 00120 900"}};
    for (int i = 0; i < COUNT(cases); i++) {
        StatusLine line = {0};
        status_figure(&line, "SCORE", WHITE, "00120");
        line.side = ALIGN_RIGHT;
        status_figure(&line, "BEST", WHITE, "900");
        frame_clear(&frame);
        status_draw(&line, &frame, slot_from(0, 0, cases[i].cols), BLACK);
        assert_string_equal(row_of(0), cases[i].shown);
    }
}

// Its dots, and under them those of its accents.
static Dots letter_of(const char *text)
{
    const BannerLetter *letter = banner_font_next(usual_banner_font(), &text);
    Dots dots = letter->dots;
    for (int y = 0; y < 5; y++) {
        dots.rows[5 + y] |= letter->above.rows[y];
        dots.rows[10 + y] |= letter->below.rows[y];
    }
    assert_string_equal(text, "");
    return dots;
}

TEST(banners_take_any_character)
{
    static const char *const letters[] = {"E", "É", "È", "Ê", "Ệ", "Ế", "Ề",  "Ể",  "Ễ", "Ư",
                                          "Ứ", "Đ", "Ü", "U", "Ø", "Ж", "街", "机", "#", "("};
    for (int i = 0; i < COUNT(letters); i++) {
        Dots dots = letter_of(letters[i]);
        assert_between(dots.width, 3, GLYPH_DOTS);
        for (int j = 0; j < i; j++)
            assert_memory_not_equal(dots.rows, letter_of(letters[j]).rows, sizeof dots.rows);
    }
    assert_memory_equal(letter_of("e\u0301").rows, letter_of("É").rows,
                        sizeof(uint16_t[GLYPH_DOTS]));
}

TEST(a_popup_is_never_printed_across_another)
{
    Popups popups = {0};
    popups_say(&popups, (Point){COLS(10), ROWS(5)}, "A LONG WORD");
    popups_score(&popups, (Point){COLS(30), ROWS(5)}, 100);
    popups_score(&popups, (Point){COLS(10), ROWS(5)}, 500);
    frame_clear(&frame);
    popups_draw(&popups, grid_rect(0, 0, STAGE_COLS, STAGE_ROWS), &frame);
    assert_string_equal(text_trim((char *)row_of(5)), "+500                +100");
}
