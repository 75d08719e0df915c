// What the machine has, and a remedy for each fault. It takes no device from a running cabinet,
// and changes nothing.
#pragma once

#include "app/cabinet.h"

void doctor_report(const Cabinet *cabinet, FILE *stream);
