// What tests take to be installed, whatever this machine has.
#pragma once

extern const char *pretend_installed; // names, with anything between; at first, none
