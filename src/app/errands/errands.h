// Runs the service menu's errands, one at a time, on a thread: a stick may take minutes to answer.
#pragma once

#include "app/cabinet.h"

void errands_start(Cabinet *cabinet, const Request *request);
bool errands_are_running(const Cabinet *cabinet);
bool errands_follow(Cabinet *cabinet); // passes on the outcome, if any; true while one runs
void errands_wait(Cabinet *cabinet);   // for that outcome
void errands_close(Cabinet *cabinet);
