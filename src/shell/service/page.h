// A page of the service menu, worked by stick.
#pragma once

#include "shell/service/service.h"

// It has a `page`, an `open`, a `question` or a `step`.
typedef struct {
    const char *title, *help;
    const struct Page *page;

    ServiceOpener *open;
    bool needs_panel;
    int (*count)(const CabinetData *data); // of what the operator should look at there

    const char *question; // asked before it acts, or makes its request
    void (*act)(CabinetData *data);
    StatePart changes;
    RequestKind request;

    SettingId setting;
    int step;
    const char *zero; // what 0 is called
} Item;

// It ends with a row that leaves it.
typedef struct Page {
    const char *title, *way_out;
    const Item *items;
    int count;
} Page;

Screen *page_screen(CabinetData *data, const Page *page);

// For any list that ends in such a row.
Transition page_leave_if_asked(const List *list, const ShellInput *input, ShellOutput *output);
void page_draw_footer(const ShellView *view, const char *help, Frame *frame);
