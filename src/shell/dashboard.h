// What the machine has to say. It is only shown, and steers nothing. Any text may be empty,
// and one that is a message is translated as it is drawn.
#pragma once

#include "base/problems.h"
#include "base/text.h"
#include "canvas/text_grid.h"
#include "ui/saying.h"

typedef enum {
    WARNING_CONTROLS,
    WARNING_REFUSAL, // of a request
    WARNING_CARD,
    WARNING_STORAGE,
    WARNING_VOLTAGE, // from here, only the operator sees them
    WARNING_HEAT,
    WARNING_KINDS,
} WarningKind;

typedef enum {
    READING_MODEL,
    READING_TEMPERATURE,
    READING_SUPPLY,
    READING_VIDEO,
    READING_SOUND,
    READING_ADDRESS,
    READING_SPACE,
    READING_SETUP,
    READING_KINDS,
} ReadingKind;

enum { PUBLIC_WARNINGS = WARNING_VOLTAGE, DASHBOARD_TEXT_SIZE = 256 };

typedef struct {
    char warnings[WARNING_KINDS][DASHBOARD_TEXT_SIZE];
    char readings[READING_KINDS][DASHBOARD_TEXT_SIZE];
    char timing[STAGE_COLS + 1];
    bool plays_other_rules; // a recording that was made under them
    Saying outcome;         // of the last errand or outside program
    Problems findings;      // in what it checked
    TextGrid *terminal;     // the last outside program's; or NULL
} Dashboard;

void dashboard_warn(Dashboard *dashboard, WarningKind kind, const char *text);
void dashboard_set_reading(Dashboard *dashboard, ReadingKind kind, const char *text);
// Those of the first `kinds` warnings that hold. Returns how many.
int dashboard_warnings(const Dashboard *dashboard, int kinds, const char **texts);
