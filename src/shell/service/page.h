// A page of the service menu, worked by stick.
#pragma once

#include "shell/service/errand.h"
#include "shell/service/service.h"

typedef enum {
    NEEDS_NOTHING,
    NEEDS_PANEL,
    NEEDS_SCREEN,
    NEEDS_STICK,
    NEEDS_CARD,
    NEEDS_CONSOLE
} Need;

// It has a `page`, an `open`, a `step`, or something to do: an `act`, a `request` or an `errand`.
typedef struct {
    const char *title, *help;
    const struct Page *page;

    ServiceOpener *open;
    Need needs;
    int (*count)(const CabinetData *data); // of what the operator should look at there
    const char *(*note)(const ShellView *view, char out[FORMAT_SIZE]); // shown beside its title

    const char *question; // if it asks first
    void (*act)(CabinetData *data);
    StatePart changes;
    RequestKind request;
    ErrandPlan errand;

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
