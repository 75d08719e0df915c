// The syntax of a gettext .po file.
#pragma once

#include "base/reader.h"
#include "ui/language/plural_rule.h"

enum { PO_CONTEXT, PO_ID, PO_PLURAL_ID, PO_FORMS, PO_PARTS = PO_FORMS + MOST_PLURAL_FORMS };

// It has an id and a first form. Its texts last until the file is closed.
typedef struct {
    int line;
    bool is_fuzzy;
    const char *parts[PO_PARTS]; // or NULL
} PoEntry;

typedef struct {
    const char *name, *rest;
    int line; // the number of the next
    Problems *problems;
    char *texts, *end; // all that has been unquoted
} PoFile;

PoFile po_open(TextFile file, Problems *problems);
void po_close(PoFile *po);
bool po_next(PoFile *po, PoEntry *entry); // passes over those with mistakes, and reports them
