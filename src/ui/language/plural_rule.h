// Which of a message's forms goes with a count, by a catalogue's "Plural-Forms".
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MOST_PLURAL_FORMS = 6, PLURAL_COUNTS = 200 };

// Zeroed, it has one form.
typedef struct {
    uint8_t forms[PLURAL_COUNTS];
} PluralRule;

// `expression` is C, of the variable n. False if it is not, or gives a form past the last.
bool plural_rule_parse(const char *expression, PluralRule *rule);

// From 100 up, only the last two digits matter to any language.
static inline int plural_form(const PluralRule *rule, unsigned count)
{
    return rule->forms[count < 100 ? count : 100 + count % 100];
}
