#pragma once

#include <pthread.h>
#include <stdbool.h>

// Signals must interrupt the event loop, so this thread, and any that it starts, takes none.
bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context);
