#pragma once

// The whole program. Returns its exit status.
int command_main(int count, char **words);
