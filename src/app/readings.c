#include "app/readings.h"

#include "platform/storage/files.h"
#include "platform/system/stick.h"
#include "platform/system/vitals.h"

enum { THROTTLING_CELSIUS = 80 };

// A dip is over in a moment, so it is remembered.
static void watch_supply(Dashboard *dashboard)
{
    Supply supply = vitals_supply();
    if (supply == SUPPLY_LOW)
        dashboard_warn(dashboard, WARNING_VOLTAGE,
                       N_("Warning: under-voltage. Use a stronger power supply"));
    dashboard_set_reading(dashboard, READING_SUPPLY,
                          supply == SUPPLY_LOW                    ? N_("too weak")
                          : *dashboard->warnings[WARNING_VOLTAGE] ? N_("has been too weak")
                          : supply == SUPPLY_GOOD                 ? N_("good")
                                                                  : "");
}

static void describe_machine(Cabinet *cabinet)
{
    Dashboard *dashboard = &cabinet->dashboard;
    char text[DASHBOARD_TEXT_SIZE];
    int celsius;
    long long free_bytes = vitals_free_bytes(cabinet->store.folder);
    vitals_model(text, sizeof text);
    dashboard_set_reading(dashboard, READING_MODEL, text);
    dashboard_set_reading(dashboard, READING_TEMPERATURE,
                          vitals_temperature(&celsius) ? FORMAT("%d °C", celsius) : "");
    dashboard_warn(dashboard, WARNING_HEAT,
                   celsius >= THROTTLING_CELSIUS ? N_("Warning: it is so hot that it slows down")
                                                 : "");
    vitals_addresses(text, sizeof text);
    dashboard_set_reading(dashboard, READING_ADDRESS, *text ? text : N_("none"));
    dashboard_set_reading(dashboard, READING_SPACE,
                          free_bytes < 0 ? "" : FORMAT("%lld MB", free_bytes / MEBIBYTE));
    vitals_date(text, sizeof text);
    cabinet_tell(cabinet, FACT_DATE, text);
    cabinet_note(cabinet, CONDITION_STICK, stick_is_present());
}

static void describe_setup(Devices *devices)
{
    Cabinet *cabinet = devices->cabinet;
    const IniValues *files = &cabinet->data.settings.files_read;
    const Display *display = devices->video.display;
    char text[DASHBOARD_TEXT_SIZE] = "";
    for (int i = files->count - 1; i >= 0; i--)
        text_append(text, sizeof text, "%s%s", *text ? ", " : "", files->items[i].file);
    dashboard_set_reading(&cabinet->dashboard, READING_SETUP, *text ? text : N_("none"));
    dashboard_set_reading(&cabinet->dashboard, READING_VIDEO, display ? display->name : N_("none"));
    speaker_describe(devices->speaker, text, sizeof text);
    dashboard_set_reading(&cabinet->dashboard, READING_SOUND, *text ? text : N_("none"));
}

void readings_take(Devices *devices)
{
    watch_supply(&devices->cabinet->dashboard);
    if (!text_same(shell_summary(devices->cabinet->shell).screen, "service"))
        return;
    describe_machine(devices->cabinet);
    describe_setup(devices);
}
