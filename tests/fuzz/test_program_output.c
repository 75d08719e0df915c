// Whatever a terminal program writes, the run ends, and its cells are safe to show.
#include <poll.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/utf8.h"
#include "platform/process/launch.h"
#include "support/fuzzing.h"

FUZZ_BYTES("tests/samples/terminal-output.txt", 100)
{
    static TextGrid grid;
    static Frame frame;
    int output = memfd_create("output", 0);
    require(write(output, bytes, size) == (ssize_t)size);
    const Program cat = {.words = {"cat", FILE_MARK}, .cols = 90, .rows = 30};
    Launch *launch = launch_start(
        &(LaunchSetup){&cat, FORMAT("/proc/%d/fd/%d", getpid(), output), "", false, &grid});
    while (launch_follow(launch))
        poll(NULL, 0, 1);
    Outcome outcome = launch_close(launch);
    close(output);
    require(outcome.kind == OUTCOME_EXITED && outcome.number == 0);
    for (int i = 0; i < grid.cols * grid.rows; i++)
        require(!grid.cells[i].glyph || character_is_printable(grid.cells[i].glyph));
    frame_clear(&frame);
    text_grid_draw(&grid, &frame);
}
