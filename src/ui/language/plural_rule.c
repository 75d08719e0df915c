#include "ui/language/plural_rule.h"

#include <stdlib.h>
#include <string.h>

#include "base/maths.h"

enum { DEEPEST = 64, LONGEST_EXPRESSION = 500 };

// In the order that they are looked for, so that each comes before any that begins it.
typedef enum {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    OVER,
    MODULO,
    NOT,
    THEN,
    ELSE,
    OPEN,
    CLOSE,
    OPERATORS
} Operator;

static const struct {
    const char *text;
    int strength, operands;
} operators[OPERATORS] = {
    {"||", 2, 2}, {"&&", 3, 2}, {"==", 4, 2}, {"!=", 4, 2}, {"<=", 5, 2}, {">=", 5, 2},
    {"<", 5, 2},  {">", 5, 2},  {"+", 6, 2},  {"-", 6, 2},  {"*", 7, 2},  {"/", 7, 2},
    {"%", 7, 2},  {"!", 8, 1},  {"?", 0, 0},  {":", 1, 3},  {"(", 0, 0},  {")", 0, 0},
};

typedef struct {
    uint64_t values[DEEPEST];
    Operator waiting[DEEPEST];
    int value_count, waiting_count;
} Stacks;

static uint64_t result_of(Operator op, const uint64_t *of)
{
    if (op == NOT)
        return !of[0];
    uint64_t a = of[0], b = of[1];
    if (op == ELSE)
        return a ? b : of[2];
    const uint64_t results[] = {a || b,    a && b, a == b, a != b, a <= b,        a >= b,
                                a<b, a> b, a + b,  a - b,  a * b,  b ? a / b : 0, b ? a % b : 0};
    return results[op];
}

// Works out what is waiting, back to the first that is weaker. False if an operand is missing.
static bool reduce(Stacks *stacks, int strength)
{
    while (stacks->waiting_count > 0) {
        Operator op = stacks->waiting[stacks->waiting_count - 1];
        if (operators[op].strength < strength)
            break;
        if (stacks->value_count < operators[op].operands)
            return false;
        stacks->value_count -= operators[op].operands - 1;
        uint64_t *first = &stacks->values[stacks->value_count - 1];
        *first = result_of(op, first);
        stacks->waiting_count--;
    }
    return true;
}

static bool close_pair(Stacks *stacks, Operator opener)
{
    return reduce(stacks, 1) && stacks->waiting_count > 0 &&
           stacks->waiting[--stacks->waiting_count] == opener;
}

static bool take_operator(Stacks *stacks, Operator op)
{
    if (op == CLOSE)
        return close_pair(stacks, OPEN);
    bool sound = op == ELSE
                     ? close_pair(stacks, THEN)
                     : op == OPEN || op == NOT || reduce(stacks, max(2, operators[op].strength));
    if (!sound || stacks->waiting_count == DEEPEST)
        return false;
    stacks->waiting[stacks->waiting_count++] = op;
    return true;
}

static bool take_token(Stacks *stacks, const char **text, unsigned n)
{
    for (Operator op = 0; op < OPERATORS; op++) {
        size_t length = strlen(operators[op].text);
        if (strncmp(*text, operators[op].text, length) == 0) {
            *text += length;
            return take_operator(stacks, op);
        }
    }
    size_t length = **text == 'n' ? 1 : strspn(*text, "0123456789");
    if (length == 0 || stacks->value_count == DEEPEST)
        return false;
    stacks->values[stacks->value_count++] = **text == 'n' ? n : strtoull(*text, NULL, 10);
    *text += length;
    return true;
}

bool plural_rule_parse(const char *expression, PluralRule *rule)
{
    if (strlen(expression) > LONGEST_EXPRESSION)
        return false;
    for (unsigned n = 0; n < PLURAL_COUNTS; n++) {
        Stacks stacks = {0};
        for (const char *text = expression; *(text += strspn(text, " \t"));)
            if (!take_token(&stacks, &text, n))
                return false;
        if (!reduce(&stacks, 1) || stacks.waiting_count > 0 || stacks.value_count != 1 ||
            stacks.values[0] >= MOST_PLURAL_FORMS)
            return false;
        rule->forms[n] = (uint8_t)stacks.values[0];
    }
    return true;
}
