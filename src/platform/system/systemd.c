#include "platform/system/systemd.h"

#include <stdlib.h>
#include <string.h>
#include <systemd/sd-bus.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/storage/files.h"

enum { CALL_TIMEOUT_US = 8 * 1000 * 1000 }; // within the watchdog's patience
enum { JOB_PAUSE_US = 50 * 1000 };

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

// A job's object goes when it ends, however it ends.
static void wait_for_job(sd_bus *bus, const char *job)
{
    for (char *state;
         sd_bus_get_property_string(bus, "org.freedesktop.systemd1", job,
                                    "org.freedesktop.systemd1.Job", "State", NULL, &state) >= 0;) {
        free(state);
        usleep(JOB_PAUSE_US);
    }
}

static bool run_job(const char *method, const char *unit, char *cause, size_t size)
{
    sd_bus *bus = NULL;
    sd_bus_error error = SD_BUS_ERROR_NULL;
    sd_bus_message *reply = NULL;
    const char *job;
    int result = sd_bus_open_system(&bus);
    if (result >= 0)
        result = sd_bus_call_method(bus, "org.freedesktop.systemd1", "/org/freedesktop/systemd1",
                                    "org.freedesktop.systemd1.Manager", method, &error, &reply,
                                    "ss", unit, "replace");
    if (result >= 0 && (result = sd_bus_message_read(reply, "o", &job)) >= 0)
        wait_for_job(bus, job);
    if (result < 0)
        text_copy(cause, size, error.message ? error.message : strerror(-result));
    sd_bus_message_unref(reply);
    sd_bus_error_free(&error);
    sd_bus_flush_close_unref(bus);
    return result >= 0;
}

bool systemd_start(const char *unit, char *cause, size_t size)
{
    char state[32];
    if (!run_job("StartUnit", unit, cause, size))
        return false;
    systemd_unit_property(unit, "ActiveState", state, sizeof state);
    text_copy(cause, size, "its systemd unit failed");
    return text_same(state, "active");
}

void systemd_stop(const char *unit)
{
    char cause[200];
    if (!run_job("StopUnit", unit, cause, sizeof cause))
        log_message("cannot stop %s: %s", unit, cause);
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
