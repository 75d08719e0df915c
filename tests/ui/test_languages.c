#include <stdlib.h>

#include "base/assets.h"
#include "base/text.h"
#include "base/utf8.h"
#include "render/fonts.h"
#include "support/scratch.h"
#include "support/testing.h"
#include "ui/language/languages.h"
#include "ui/language/percent_fields.h"

static Problems problems;

static Phrasebook read_text(const char *text)
{
    problems = (Problems){0};
    return phrasebook_read((TextFile){"x.po", text}, false, &problems);
}

TEST(the_sample_catalogue_gives_each_of_its_forms)
{
    Phrasebook book = read_text(scratch_read(source_path("tests/samples/2/languages/pl.po")));
    assert_int_equal(problems.count, 0);
    assert_string_equal(book.name, "Polski");
    assert_string_equal(phrasebook_find(&book, "PRESS START", 1), "NACIŚNIJ START");
    assert_string_equal(phrasebook_find(&book, "%d game", 1), "%d gra");
    assert_string_equal(phrasebook_find(&book, "%d game", 1022), "%d gry");
    assert_string_equal(phrasebook_find(&book, "%d game", 12), "%d gier");
    assert_string_equal(phrasebook_find(&book, "%d game", 101), "%d gier");
    assert_string_equal(phrasebook_find(&book, "Press %s for player %d", 1),
                        "Gracz %2$d: naciśnij \"%1$s\"");
    assert_null(phrasebook_find(&book, "Menu", 1));
    assert_null(phrasebook_find(&book, "Gone", 1));
    assert_false(book.needs_large_cells);
    phrasebook_free(&book);
}

TEST(fields_must_be_the_originals)
{
    static const char *const same[][2] = {{"%d of %s", "%d/%s"},
                                          {"%d of %s", "%2$s %1$d"},
                                          {"%02lld", "100%% %02lld"},
                                          {"Sides (%)", "Lados, en %"}};
    static const char *const other[][2] = {
        {"%d of %s", "%s %d"}, {"%d", "%s"},           {"%d", ""},     {"%d", "%d %d"},
        {"%d", "%d%n"},        {"%d", "%99999d"},      {"%d", "%*d"},  {"%d", "%2$d"},
        {"%d %d", "%1$d %d"},  {"%d %d", "%1$d %1$d"}, {"%lld", "%d"}, {"Half", "50%"},
        {"Half", "%s"},        {"Sides (%)", "%s"},    {"%d", "%d %"}};
    for (int i = 0; i < COUNT(same); i++)
        assert_true(percent_fields_match(same[i][0], same[i][1]));
    for (int i = 0; i < COUNT(other); i++)
        assert_false(percent_fields_match(other[i][0], other[i][1]));
}

TEST(a_mistake_is_named_with_its_line_and_costs_only_its_message)
{
    static const char *const cases[][2] = {
        {"msgid \"%d\"\nmsgstr \"%s\"", "x.po:1: its % fields differ"},
        {"msgid \"A\"\nmsgstr \"open", "x.po:2: the closing quote"},
        {"msgid \"A\"\nmsgstr “curly”", "x.po:2: expected text between straight quotes"},
        {"msgid \"A\"\nmsgstr \"a \"b\" c\"", "x.po:2: a quote within"},
        {"msgid \"A\"\nmsgstr \"C:\\x\"", "x.po:2: a backslash"},
        {"msgid \"A\"", "x.po:1: this msgid has no msgstr"},
        {"msgid \"A\"\nmsgst \"a\"", "x.po:2: expected msgid or msgstr"},
        {"stray words", "x.po:1: expected msgid or msgstr"},
        {"msgid \"Last\"\nmsgstr \"fine\"", "x.po:3: line 1 already"},
        {"msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n > ;\"", "x.po:1: Plural-Forms"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        Phrasebook book = read_text(FORMAT("%s\nmsgid \"Last\"\nmsgstr \"fine\"", cases[i][0]));
        assert_int_equal(problems.count, 1);
        assert_contains(problems.lines[0], cases[i][1]);
        assert_int_equal(book.count, 1);
        assert_string_equal(phrasebook_find(&book, "Last", 1), "fine");
        phrasebook_free(&book);
    }
}

TEST(another_charset_is_refused_and_loose_accents_are_joined)
{
    Phrasebook book = read_text("msgid \"\"\nmsgstr \"Content-Type: text/plain; "
                                "charset=BIG5\\n\"\nmsgid \"A\"\nmsgstr \"a\"");
    assert_contains(problems.lines[0], "its charset is BIG5: save it as UTF-8");
    assert_int_equal(book.count, 0);
    phrasebook_free(&book);
    book = read_text("msgid \"A\"\nmsgstr \"e\u0302\u0301\"");
    assert_string_equal(phrasebook_find(&book, "A", 1), "ế");
    assert_true(book.needs_large_cells);
    phrasebook_free(&book);
}

TEST(plural_rules_follow_c)
{
    PluralRule rule;
    assert_true(plural_rule_parse(
        "n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5", &rule));
    const int arabic[][2] = {{0, 0}, {1, 1}, {2, 2}, {103, 3}, {11, 4}, {100, 5}, {302, 5}};
    for (int i = 0; i < COUNT(arabic); i++)
        assert_int_equal(plural_form(&rule, (unsigned)arabic[i][0]), arabic[i][1]);
    assert_true(plural_rule_parse("n ? !(n > 1) ? 7 - 2 - 1 : 1 + 2 * 1 : 0", &rule));
    assert_int_equal(rule.forms[0] * 100 + rule.forms[1] * 10 + rule.forms[2], 43);
    static const char *const bad[] = {"", "n", "(1", "1)", "1 ? 0", "0 : 1", "1 1", "x", "1 +"};
    for (int i = 0; i < COUNT(bad); i++)
        assert_false(plural_rule_parse(bad[i], &rule));
}

TEST(a_language_is_found_as_people_write_it)
{
    static const char *const cases[][2] = {{"DE", "de"},          {"zh-tw", "zh_TW"},
                                           {"pt_BR.UTF-8", "pt"}, {"deutsch", "de"},
                                           {"日本語", "ja"},      {"en_GB", "en"}};
    Languages languages = {0};
    languages_add_built_in(&languages);
    assert_int_equal(languages.count, 9);
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(languages_find(&languages, cases[i][0])->code, cases[i][1]);
    assert_null(languages_find(&languages, "zh"));
    languages_free(&languages);
}

TEST(ours_have_no_mistake_and_no_missing_glyph)
{
    static bool tried[0x10000];
    Fonts *fonts = fonts_open();
    Bitmap cell = bitmap_new(16, 16);
    TextFiles files = assets_under("po/");
    for (int i = 0; i < files.count; i++) {
        Phrasebook book = read_text(files.files[i].text);
        assert_int_equal(problems.count, 0);
        assert_true(book.count > 800);
        phrasebook_free(&book);
        const char *text = files.files[i].text;
        for (uint32_t character; (character = utf8_next(&text));) {
            assert_true(character < COUNT(tried));
            assert_true(tried[character] || character <= ' ' ||
                        fonts_draw(fonts, character, &cell));
            tried[character] = true;
        }
    }
    bitmap_free(&cell);
    fonts_close(fonts);
}

TEST(each_vietnamese_letter_is_ours_and_unlike_every_other)
{
    const char *text = "aàáảãạăằắẳẵặâầấẩẫậeèéẻẽẹêềếểễệiìíỉĩịoòóỏõọôồốổỗộơờớởỡợuùúủũụưừứửữựyỳýỷỹỵdđ";
    Fonts *fonts = fonts_open();
    Bitmap cells[160];
    int count = 0;
    for (uint32_t small; (small = utf8_next(&text));) {
        for (int capital = 0; capital < 2; capital++, count++) {
            uint32_t letter = capital ? character_capital(small) : small,
                     parts[MAX_CHARACTER_PARTS];
            Bitmap base = bitmap_new(8, 16);
            cells[count] = bitmap_new(8, 16);
            character_decompose(letter, parts);
            fonts_draw(fonts, letter, &cells[count]);
            fonts_draw(fonts, parts[0], &base);
            assert_memory_equal(bitmap_at(&cells[count], 0, 12), bitmap_at(&base, 0, 12),
                                8); // its foot
            for (int other = 0; other < count; other++)
                if (memcmp(cells[count].coverage, cells[other].coverage, 128) == 0)
                    fail_msg("U+%04X is drawn as letter %d is", letter, other);
            bitmap_free(&base);
        }
    }
    while (count > 0)
        bitmap_free(&cells[--count]);
    fonts_close(fonts);
}
