#include "support/installed.h"

#include <stdbool.h>
#include <string.h>

const char *pretend_installed = "";

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name
bool __wrap_program_is_installed(const char *name);
bool __wrap_program_is_installed(const char *name)
{
    return strstr(pretend_installed, name) != NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
