#include "platform/system/vitals.h"

#include <arpa/inet.h>
#include <glob.h>
#include <ifaddrs.h>
#include <libgen.h>
#include <net/if.h>
#include <stdio.h>
#include <string.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

static void read_line(const char *path, char *out, size_t size)
{
    FILE *file = fopen(path, "re");
    if (!file || !fgets(out, (int)size, file))
        *out = '\0';
    out[strcspn(out, "\n")] = '\0';
    if (file)
        fclose(file);
}

void vitals_model(char *out, size_t size)
{
    read_line("/sys/firmware/devicetree/base/model", out, size);
    if (!*out)
        read_line("/sys/class/dmi/id/product_name", out, size);
}

bool vitals_temperature(int *celsius)
{
    char line[16];
    read_line("/sys/class/thermal/thermal_zone0/temp", line, sizeof line);
    bool known = text_to_int(line, -100000, 200000, celsius);
    *celsius = known ? *celsius / 1000 : 0;
    return known;
}

// The Pi's rpi_volt driver asks the firmware every two seconds.
Supply vitals_supply(void)
{
    Supply supply = SUPPLY_UNKNOWN;
    glob_t alarms = {0};
    glob("/sys/class/hwmon/hwmon*/in0_lcrit_alarm", 0, NULL, &alarms);
    for (size_t i = 0; i < alarms.gl_pathc; i++) {
        char alarm[8], name[32];
        read_line(alarms.gl_pathv[i], alarm, sizeof alarm);
        read_line(FORMAT("%s/name", dirname(alarms.gl_pathv[i])), name, sizeof name);
        if (text_same(name, "rpi_volt"))
            supply = *alarm == '1' ? SUPPLY_LOW : SUPPLY_GOOD;
    }
    globfree(&alarms);
    return supply;
}

void vitals_addresses(char *out, size_t size)
{
    struct ifaddrs *all;
    *out = '\0';
    if (getifaddrs(&all) != 0)
        return;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        char address[INET_ADDRSTRLEN];
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            !(each->ifa_flags & IFF_LOOPBACK) &&
            inet_ntop(AF_INET, &((struct sockaddr_in *)(void *)each->ifa_addr)->sin_addr, address,
                      sizeof address))
            text_append(out, size, "%s%s", *out ? ", " : "", address);
    }
    freeifaddrs(all);
}

long long vitals_free_bytes(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 ? (long long)disk.f_bavail * (long long)disk.f_frsize : -1;
}

// The service's sandbox forbids asking the kernel, so it goes by timesyncd's mark.
void vitals_date(char *out, size_t size)
{
    struct tm today;
    *out = '\0';
    if (access("/run/systemd/timesync/synchronized", F_OK) == 0 &&
        localtime_r(&(time_t){time(NULL)}, &today))
        strftime(out, size, "%F", &today);
}
