// Talks to the service manager and logind. Outside a service the notices go nowhere.
#pragma once

#include <stdbool.h>
#include <stddef.h>

void systemd_notify_ready(void);
void systemd_notify_alive(void);
void systemd_notify_status(const char *status);
void systemd_notify_stopping(void);

// A unit's ActiveState or UnitFileState, such as "active" or "enabled"; empty if it is unknown.
void systemd_unit_property(const char *unit, const char *property, char *out, size_t size);

// Whether a folder lies within the ReadWritePaths of a service. True if that is unknown.
bool systemd_service_may_write(const char *unit, const char *folder);

// Both wait until it is done.
bool systemd_start(const char *unit, char *cause, size_t size);
void systemd_stop(const char *unit);

// Reboots or powers off. If logind refuses, says why in `cause`.
bool systemd_shut_down(bool reboot, char *cause, size_t size);
