// What the service menu holds.
#pragma once

#include "shell/screen.h"

// Exactly one of `page`, `act` and `step` is set.
typedef struct Item {
    const char *title, *help;
    const struct Page *page;
    void (*act)(Shell *shell);
    bool confirm; // asks before it acts
    SettingId setting;
    int step;
    const char *zero; // what 0 is called
} Item;

typedef struct Page {
    const char *title;
    const Item *items;
    int count; // 0 for the list of games
} Page;

extern const Page main_page;
