// How the changes of two running copies are put together. Each is a StateFormat's `merge`.
#pragma once

// `theirs`, less the lines that `ours` dropped from `base`, plus those that it added.
char *merge_lines(const char *base, const char *ours, const char *theirs);
// Counts add up.
char *merge_books(const char *base, const char *ours, const char *theirs);
