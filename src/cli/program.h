#pragma once

// The whole program. Returns its exit status.
int program_main(int count, char **words);
