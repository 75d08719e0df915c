#pragma once

// The whole program. Returns its exit status.
int app_main(int count, char **words);
