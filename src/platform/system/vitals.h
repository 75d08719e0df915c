// How the machine is doing. What it cannot tell is left empty, or unknown.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { SUPPLY_UNKNOWN, SUPPLY_GOOD, SUPPLY_LOW } Supply;

void vitals_model(char *out, size_t size);
bool vitals_temperature(int *celsius);
Supply vitals_supply(void); // in the last two seconds
void vitals_addresses(char *out, size_t size);
long long vitals_free_bytes(const char *folder); // or -1
void vitals_date(char *out, size_t size);        // only if the clock is synchronised
