#include "shell/dashboard.h"

#include "base/utf8.h"
#include "ui/messages.h"

void dashboard_warn(Dashboard *dashboard, WarningKind kind, const char *text)
{
    utf8_copy_printable(dashboard->warnings[kind], DASHBOARD_TEXT_SIZE, text);
}

void dashboard_set_reading(Dashboard *dashboard, ReadingKind kind, const char *text)
{
    utf8_copy_printable(dashboard->readings[kind], DASHBOARD_TEXT_SIZE, text);
}

int dashboard_warnings(const Dashboard *dashboard, int kinds, const char **texts)
{
    int count = 0;
    for (int kind = 0; kind < kinds; kind++)
        if (*dashboard->warnings[kind])
            texts[count++] = _(dashboard->warnings[kind]);
    return count;
}
