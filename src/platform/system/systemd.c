#include "platform/system/systemd.h"

#include <stdlib.h>
#include <string.h>
#include <systemd/sd-bus.h>
#include <systemd/sd-daemon.h>

#include "base/text.h"
#include "platform/storage/files.h"

enum { CALL_TIMEOUT_US = 8 * 1000 * 1000 }; // within the watchdog's patience

void systemd_notify_ready(void)
{
    sd_notify(0, "READY=1");
}
void systemd_notify_alive(void)
{
    sd_notify(0, "WATCHDOG=1");
}
void systemd_notify_status(const char *status)
{
    sd_notifyf(0, "STATUS=%s", status);
}
void systemd_notify_stopping(void)
{
    sd_notify(0, "STOPPING=1");
}

// The caller releases both, whatever the answer.
static bool find_unit(const char *unit, sd_bus **bus, char **path)
{
    return sd_booted() > 0 && sd_bus_open_system(bus) >= 0 &&
           sd_bus_path_encode("/org/freedesktop/systemd1/unit", unit, path) >= 0;
}

void systemd_unit_property(const char *unit, const char *property, char *out, size_t size)
{
    sd_bus *bus = NULL;
    char *path = NULL, *value = NULL;
    if (find_unit(unit, &bus, &path))
        sd_bus_get_property_string(bus, "org.freedesktop.systemd1", path,
                                   "org.freedesktop.systemd1.Unit", property, NULL, &value);
    text_copy(out, size, value ? value : "");
    free(value);
    free(path);
    sd_bus_flush_close_unref(bus);
}

bool systemd_service_may_write(const char *unit, const char *folder)
{
    sd_bus *bus = NULL;
    char *path = NULL, **allowed = NULL;
    bool may = !find_unit(unit, &bus, &path) ||
               sd_bus_get_property_strv(bus, "org.freedesktop.systemd1", path,
                                        "org.freedesktop.systemd1.Service", "ReadWritePaths", NULL,
                                        &allowed) < 0;
    for (char **entry = allowed; entry && *entry; entry++) {
        may |= path_is_within(folder, *entry + strspn(*entry, "-+"));
        free(*entry);
    }
    free(allowed);
    free(path);
    sd_bus_flush_close_unref(bus);
    return may;
}

bool systemd_shut_down(bool reboot, char *cause, size_t size)
{
    sd_bus *bus = NULL;
    sd_bus_error error = SD_BUS_ERROR_NULL;
    int result = sd_bus_open_system(&bus);
    if (result >= 0) {
        sd_bus_set_method_call_timeout(bus, CALL_TIMEOUT_US);
        result = sd_bus_call_method(bus, "org.freedesktop.login1", "/org/freedesktop/login1",
                                    "org.freedesktop.login1.Manager",
                                    reboot ? "Reboot" : "PowerOff", &error, NULL, "b", 0);
    }
    if (result < 0)
        text_copy(cause, size, error.message ? error.message : strerror(-result));
    sd_bus_error_free(&error);
    sd_bus_flush_close_unref(bus);
    return result >= 0;
}
