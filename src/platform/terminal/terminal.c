#include "platform/terminal/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/system/signals.h"

// The alternate screen, no cursor, no wrapping, focus reports, and kitty's key releases.
#define ENTER "\033[?1049h\033[?25l\033[?7l\033[?1004h\033[>11u\033[?u"
// CAN first ends any sequence that a dropped frame left open.
#define LEAVE "\030\033[?2026l\033[<u\033[?1004l\033[?7h\033[0m\033[?25h\033[?1049l"

enum { CELL_BYTES = 64 + TEXT_CELL_BYTES, PATIENCE_MS = 1000 };

typedef struct {
    char bytes[STAGE_ROWS * STAGE_COLS * CELL_BYTES];
    size_t used, sent;
    Colour ink, paper;
} Output;

static volatile sig_atomic_t taken;
static struct termios original;
static Output pending; // the frame that is on its way

// Never waits. The flag is shared with the shell, so it is set for no longer than this.
static ssize_t write_some(const char *bytes, size_t size)
{
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t written = write(STDOUT_FILENO, bytes, size);
    bool busy = written < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    return busy ? 0 : written;
}

static bool write_patiently(const char *text)
{
    for (int waited = 0; *text && waited < PATIENCE_MS; waited += 10) {
        ssize_t written = write_some(text, strlen(text));
        if (written < 0)
            return false;
        text += written;
        poll(NULL, 0, *text ? 10 : 0);
    }
    return !*text;
}

// False if the terminal has gone.
static bool send_pending(void)
{
    ssize_t written = 1;
    while (pending.sent < pending.used &&
           (written = write_some(pending.bytes + pending.sent, pending.used - pending.sent)) > 0)
        pending.sent += (size_t)written;
    return written >= 0;
}

// A serial line tells how much it has yet to send; a pseudo-terminal only fills up.
static bool is_behind(void)
{
    int queued = 0;
    ioctl(STDOUT_FILENO, TIOCOUTQ, &queued);
    return pending.sent < pending.used || queued > 0;
}

bool terminal_is_present(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && !(kind && text_same(kind, "dumb"));
}

void terminal_take(Terminal *terminal)
{
    if (!taken && tcgetattr(STDIN_FILENO, &original) == 0) {
        taken = 1;
        pending.used = pending.sent = 0;
        write_patiently(ENTER);
    }
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);

    const char *depth = getenv("COLORTERM");
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    terminal->true_colour = depth && (text_same(depth, "truecolor") || text_same(depth, "24bit"));
    terminal->cols = size.ws_col ? size.ws_col : STAGE_COLS; // a serial line does not know
    terminal->rows = size.ws_row ? size.ws_row : STAGE_ROWS;
    terminal->painted = false;
}

void terminal_restore(void)
{
    if (!taken)
        return;
    taken = 0;
    if (!write_patiently(LEAVE)) { // what it has not yet shown is of no more use
        tcflush(STDOUT_FILENO, TCOFLUSH);
        write_patiently(LEAVE);
    }
    if (signals_in_background()) // the shell has set its own modes since
        return;
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

// The nearer of the 6x6x6 cube and the ramp of greys.
int colour_to_256(Colour colour)
{
    int cube = 0, sum = 0;
    Colour in_cube = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        int level = (int)(colour >> shift & 0xff),
            step = level < 48 ? 0 : max(1, (level - 35) / 40);
        cube = cube * 6 + step;
        in_cube |= (Colour)(step ? 55 + 40 * step : 0) << shift;
        sum += level;
    }
    int grey = clamp((sum / 3 - 3) / 10, 0, 23);
    return colour_distance(colour, (Colour)(8 + 10 * grey) * 0x010101) <
                   colour_distance(colour, in_cube)
               ? 232 + grey
               : 16 + cube;
}

#define PUT(out, ...) \
    ((out)->used +=   \
     (size_t)snprintf((out)->bytes + (out)->used, sizeof(out)->bytes - (out)->used, __VA_ARGS__))

static void put_colour(const Terminal *terminal, Output *out, int layer, Colour colour,
                       Colour *current)
{
    if (colour == *current)
        return;
    *current = colour;
    if (terminal->true_colour)
        PUT(out, "\033[%d;2;%u;%u;%um", layer, colour >> 16 & 0xff, colour >> 8 & 0xff,
            colour & 0xff);
    else
        PUT(out, "\033[%d;5;%dm", layer, colour_to_256(colour));
}

static void put_row(const Terminal *terminal, Output *out, const TextScreen *screen, int row)
{
    const int foreground = 38, background = 48;
    int cursor = -1;
    for (int col = 0; col < STAGE_COLS; col++) {
        const TextCell *cell = &screen->cells[row][col];
        if (!cell->glyph || (terminal->painted &&
                             memcmp(cell, &terminal->shown.cells[row][col], sizeof *cell) == 0))
            continue;
        if (col != cursor)
            PUT(out, "\033[%d;%dH", (terminal->rows - STAGE_ROWS) / 2 + row + 1,
                (terminal->cols - STAGE_COLS) / 2 + col + 1);
        if (cell->glyph != ' ')
            put_colour(terminal, out, foreground, cell->ink, &out->ink);
        put_colour(terminal, out, background, cell->paper, &out->paper);
        out->used += (size_t)text_cell_encode(cell, out->bytes + out->used);
        cursor = col + 1; // so it is placed afresh after a wide character
    }
}

bool terminal_fits(const Terminal *terminal)
{
    return terminal->cols >= STAGE_COLS && terminal->rows >= STAGE_ROWS;
}

bool terminal_show(Terminal *terminal, const Frame *frame)
{
    static TextScreen screen;
    if (!send_pending())
        return false;
    if (!taken || is_behind())
        return true;

    pending.used = pending.sent = 0;
    pending.ink = pending.paper = NO_COLOUR;
    PUT(&pending, "\033[?2026h"); // shown all at once, where the terminal can
    size_t empty = pending.used;
    if (!terminal->painted)
        PUT(&pending, "\033[0m\033[2J");
    if (terminal_fits(terminal)) {
        text_screen_compose(&screen, frame);
        for (int row = 0; row < STAGE_ROWS; row++)
            put_row(terminal, &pending, &screen, row);
        terminal->shown = screen;
    } else if (!terminal->painted) {
        PUT(&pending, "\033[HTerminal too small:\r\n%dx%d, needs %dx%d.", terminal->cols,
            terminal->rows, STAGE_COLS, STAGE_ROWS);
    }
    terminal->painted = true;
    if (pending.used == empty)
        pending.used = 0;
    else
        PUT(&pending, "\033[?2026l");
    return send_pending();
}
