// What a cabinet reads as it opens.
#pragma once

#include "app/cabinet.h"

bool load_cabinet(Cabinet *cabinet); // false after printing why it cannot run
