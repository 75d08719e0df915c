// What players and operators read. Each is a whole message, marked as xgettext expects.
// Translate only while drawing: no rule may depend on the language.
#pragma once

#define _(english) message(english) // NOLINT(bugprone-reserved-identifier): gettext's own name
#define N_(english) english         // marks one that is translated where it is used

__attribute__((format_arg(1))) const char *message(const char *english);
__attribute__((format_arg(1), format_arg(2))) const char *
message_plural(const char *one, const char *many, unsigned count);

typedef struct Phrasebook Phrasebook;

void messages_use(const Phrasebook *book); // on this thread, while it lasts; NULL for English
