#include "records/event_line.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/text.h"
#include "base/utf8.h"

static const char *const player_names[] = {"p1", "p2", NULL};
static const char *const condition_names[CONDITION_COUNT + 1] = {
    "p1-unplugged", "p2-unplugged", "panel-unusable", "keyboard",
    "terminal",     "service",      "stick",          "card"};
static const char *const fact_names[FACT_COUNT + 1] = {"modes", "sound-cards", "date", "outcome",
                                                       "speed"};
static const char *const switch_kinds[] = {"button", "axis", NULL};
static const char *const switch_uses[] = {"unmapped", "mapped", NULL};

// What follows a + or a -, or else "".
static const char *signed_name(const char *change, bool *positive)
{
    *positive = *change == '+';
    return *positive || *change == '-' ? change + 1 : "";
}

// A device's own words are one word here: "=" and then its text, escaped as in a URL.
static void print_escaped(const char *text, FILE *stream)
{
    fputs(" =", stream);
    for (; *text; text++)
        fprintf(stream, strchr(" %;#", *text) || (uint8_t)*text > '~' ? "%%%02X" : "%c",
                (uint8_t)*text);
}

static bool parse_escaped(char *word, char *out, size_t size)
{
    if (*word != '=')
        return false;
    char *end = word;
    for (const char *next = word + 1; *next; next++) {
        bool escaped = next[0] == '%' && isxdigit((uint8_t)next[1]) && isxdigit((uint8_t)next[2]);
        *end++ = (char)(escaped ? strtol((char[]){next[1], next[2], '\0'}, NULL, 16) : *next);
        next += escaped ? 2 : 0;
    }
    *end = '\0';
    utf8_copy_printable(out, size, word);
    return true;
}

static bool parse_switch(RawPress *raw, Reader *reader, char **rest)
{
    utf8_copy_printable(raw->name, sizeof raw->name, signed_name(text_word(rest), &raw->down));
    int kind = text_index(switch_kinds, text_word(rest));
    int use = text_index(switch_uses, text_word(rest));
    raw->is_axis = kind == 1;
    raw->mapped = use == 1;
    return (*raw->name && kind >= 0 && use >= 0 &&
            text_to_int(text_word(rest), 0, INT32_MAX, &raw->device) &&
            parse_escaped(text_word(rest), raw->selector, sizeof raw->selector) &&
            parse_escaped(text_word(rest), raw->device_name, sizeof raw->device_name)) ||
           reader_fail(reader,
                       "expected a switch such as 'switch +BTN_TOP button mapped 1 =PORT =NAME'");
}

static bool parse_condition(InputEvent *event, Reader *reader, const char *change)
{
    int condition = 0;
    bool known = field_choice(reader, "a condition, after its + or -,",
                              signed_name(change, &event->holds), condition_names, &condition);
    event->condition = (Condition)condition;
    return known;
}

static bool parse_fact(InputEvent *event, Reader *reader, char **rest)
{
    int fact = 0;
    bool known = field_choice(reader, "a fact", text_word(rest), fact_names, &fact);
    event->fact = (Fact)fact;
    return known && (parse_escaped(text_word(rest), event->text, sizeof event->text) ||
                     reader_fail(reader, "expected '=' and the fact's text"));
}

static bool parse_press(Press *press, Reader *reader, const char *player, const char *change)
{
    press->player = text_index(player_names, player);
    int control = text_index(control_names, signed_name(change, &press->down));
    press->control = (Control)control;
    if (press->player < 0)
        return reader_fail(reader, "expected p1 or p2, not '%.40s'", player);
    return control >= 0 ||
           reader_fail(reader,
                       "expected + or - and one of up, down, left, right, a to h, start, "
                       "coin, back and service, not '%.40s'",
                       change);
}

bool event_line_parse(InputEvent *event, Reader *reader, char *text)
{
    static const char *const kinds[] = {"switch", "condition", "interruption", "fact", NULL};
    field_cut_comment(text, ";#");
    const char *first = text_word(&text);
    *event = (InputEvent){.kind = (InputKind)(INPUT_SWITCH + text_index(kinds, first))};
    bool whole = event->kind == INPUT_PRESS
                     ? parse_press(&event->press, reader, first, text_word(&text))
                 : event->kind == INPUT_SWITCH    ? parse_switch(&event->raw, reader, &text)
                 : event->kind == INPUT_CONDITION ? parse_condition(event, reader, text_word(&text))
                 : event->kind == INPUT_FACT      ? parse_fact(event, reader, &text)
                                                  : true;
    return whole && (!*text_word(&text) || reader_fail(reader, "a line holds one press"));
}

void event_line_print(const InputEvent *event, FILE *stream)
{
    const Press *press = &event->press;
    const RawPress *raw = &event->raw;
    switch (event->kind) {
    case INPUT_PRESS:
        fprintf(stream, "%s %c%s", player_names[press->player], press->down ? '+' : '-',
                control_names[press->control]);
        break;
    case INPUT_SWITCH:
        fprintf(stream, "switch %c%s %s %s %d", raw->down ? '+' : '-', raw->name,
                switch_kinds[raw->is_axis], switch_uses[raw->mapped], raw->device);
        print_escaped(raw->selector, stream);
        print_escaped(raw->device_name, stream);
        break;
    case INPUT_CONDITION:
        fprintf(stream, "condition %c%s", event->holds ? '+' : '-',
                condition_names[event->condition]);
        break;
    case INPUT_INTERRUPTION:
        fputs("interruption", stream);
        break;
    case INPUT_FACT:
        fprintf(stream, "fact %s", fact_names[event->fact]);
        print_escaped(event->text, stream);
        break;
    }
}
