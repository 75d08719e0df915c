#include "platform/process/emulator.h"

#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>
#include <vterm.h>

#include "base/memory.h"
#include "platform/system/clock.h"

#define FRAME (SECOND / 100)
#define USUAL_INK RGB(0xd0d0d0)

// A program that writes faster than this is made to wait.
enum { CHUNKS_A_FRAME = 16, CHUNKS_AT_THE_END = 64 };
enum { HUNG_AFTER_MICROSECONDS = 500000, MOST_SEPARATORS = 15, ESCAPE = 0x1b };

typedef struct {
    EmulatorSetup setup;
    VTerm *terminal;
    VTermScreen *screen;
    int separators; // in the control sequence so far; -1 outside one
    char previous;
    bool changed;
    TextGrid grid;
} Emulator;

// What a program does not read is dropped.
static void type_bytes(const char *bytes, size_t size, void *context)
{
    (void)!write(((Emulator *)context)->setup.pty, bytes, size);
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    if (property == VTERM_PROP_CURSORVISIBLE)
        ((Emulator *)context)->grid.shows_cursor = value->boolean;
    return 1;
}

static VTermColor vterm_colour(Colour colour)
{
    VTermColor result;
    vterm_color_rgb(&result, colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff);
    return result;
}

static void set_palette(VTermState *state)
{
    static const Colour colours[] = {0x000000, 0xe03848, 0x38c060, 0xe0b030, 0x3868e8, 0xc050d8,
                                     0x30b8d0, 0xd0d0d0, 0x687088, 0xff6878, 0x68f088, 0xffe060,
                                     0x70a0ff, 0xf088ff, 0x68e8ff, 0xffffff};
    VTermColor ink = vterm_colour(USUAL_INK), paper = vterm_colour(BLACK);
    vterm_state_set_default_colors(state, &ink, &paper);
    vterm_state_set_bold_highbright(state, true);
    for (int i = 0; i < COUNT(colours); i++)
        vterm_state_set_palette_color(state, i, (VTermColor[]){vterm_colour(colours[i])});
}

static void open_terminal(Emulator *emulator)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    emulator->terminal = vterm_new(emulator->grid.rows, emulator->grid.cols);
    vterm_set_utf8(emulator->terminal, true);
    vterm_output_set_callback(emulator->terminal, type_bytes, emulator);
    emulator->screen = vterm_obtain_screen(emulator->terminal);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(emulator->screen, true);
    set_palette(vterm_obtain_state(emulator->terminal));
    vterm_screen_reset(emulator->screen, true);
    // "Repeat" hangs if nothing has been written. A successor guesses at ncurses' arrow keys.
    const char *opening = emulator->setup.is_successor ? " \r\033[?1h" : " \r";
    vterm_input_write(emulator->terminal, opening, strlen(opening));
}

// libvterm overruns its array of a control sequence's arguments.
static bool is_one_argument_too_many(Emulator *emulator, char byte)
{
    if (byte == '[' && emulator->previous == ESCAPE)
        emulator->separators = 0;
    else if (byte >= '@' || byte == ESCAPE)
        emulator->separators = -1;
    else if (emulator->separators >= 0 && emulator->separators <= MOST_SEPARATORS)
        emulator->separators += byte == ';' || byte == ':';
    emulator->previous = byte;
    return emulator->separators > MOST_SEPARATORS;
}

// 0 if the rest of it has yet to come: libvterm spoils a character that is split.
static int character_length(const Backlog *backlog)
{
    const uint8_t *at = (const uint8_t *)backlog->bytes + backlog->start;
    int whole = *at >= 0xf0 ? 4 : *at >= 0xe0 ? 3 : *at >= 0xc0 ? 2 : 1, length = 1;
    while (length < whole && backlog->start + length < backlog->end && at[length] >> 6 == 2)
        length++;
    return length < whole && backlog->start + length == backlog->end ? 0 : length;
}

static void show_backlog(Emulator *emulator)
{
    Backlog *backlog = emulator->setup.backlog;
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = HUNG_AFTER_MICROSECONDS},
              NULL);
    for (int length; backlog->start < backlog->end && (length = character_length(backlog));) {
        const char *character = backlog->bytes + backlog->start;
        backlog->start += length;
        if (!is_one_argument_too_many(emulator, *character))
            vterm_input_write(emulator->terminal, character, (size_t)length);
    }
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){0}, NULL);
    backlog->end -= backlog->start;
    memmove(backlog->bytes, backlog->bytes + backlog->start, (size_t)backlog->end);
    backlog->start = 0;
    emulator->changed = true;
}

static void read_output(Emulator *emulator, int most_chunks)
{
    Backlog *backlog = emulator->setup.backlog;
    for (ssize_t count;
         most_chunks-- > 0 && (count = read(emulator->setup.pty, backlog->bytes + backlog->end,
                                            (size_t)(EMULATOR_CHUNK - backlog->end))) > 0;) {
        backlog->end += (int)count;
        show_backlog(emulator);
    }
}

static Colour colour_of(const Emulator *emulator, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(emulator->screen, &colour);
    return RGB((Colour)(colour.rgb.red << 16 | colour.rgb.green << 8 | colour.rgb.blue));
}

static GridCell cell_at(const Emulator *emulator, VTermPos place)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(emulator->screen, place, &cell);
    Colour ink = colour_of(emulator, cell.fg), paper = colour_of(emulator, cell.bg);
    ink = cell.attrs.bold && ink == USUAL_INK ? WHITE : ink;
    bool is_written = cell.chars[0] != 0 && cell.chars[0] != UINT32_MAX;
    return (GridCell){is_written      ? cell.chars[0]
                      : cell.chars[0] ? 0
                                      : ' ',
                      is_written ? cell.chars[1] : 0, cell.attrs.reverse ? paper : ink,
                      cell.attrs.reverse ? ink : paper};
}

static void send_grid(Emulator *emulator, int flags)
{
    TextGrid *grid = &emulator->grid;
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(emulator->terminal), &cursor);
    grid->cursor = (Point){cursor.col, cursor.row};
    for (int i = 0; i < grid->cols * grid->rows; i++)
        grid->cells[i] = cell_at(emulator, (VTermPos){i / grid->cols, i % grid->cols});
    emulator->changed =
        send(emulator->setup.link, grid, text_grid_size(grid), flags | MSG_NOSIGNAL) < 0;
}

static void type_key(Emulator *emulator, Keystroke stroke)
{
    static const VTermKey keys[STROKE_F1 - FIRST_NAMED_STROKE] = {
        VTERM_KEY_UP,  VTERM_KEY_DOWN,      VTERM_KEY_LEFT,   VTERM_KEY_RIGHT, VTERM_KEY_ENTER,
        VTERM_KEY_TAB, VTERM_KEY_BACKSPACE, VTERM_KEY_ESCAPE, VTERM_KEY_INS,   VTERM_KEY_DEL};
    // TERM is screen, which spells these two unlike libvterm.
    if (stroke == STROKE_HOME || stroke == STROKE_END)
        type_bytes(stroke == STROKE_HOME ? "\033[1~" : "\033[4~", 4, emulator);
    else if (stroke < FIRST_NAMED_STROKE)
        vterm_keyboard_unichar(emulator->terminal, stroke, VTERM_MOD_NONE);
    else
        vterm_keyboard_key(emulator->terminal,
                           stroke >= STROKE_F1          ? VTERM_KEY_FUNCTION(1 + stroke - STROKE_F1)
                           : stroke == STROKE_PAGE_UP   ? VTERM_KEY_PAGEUP
                           : stroke == STROKE_PAGE_DOWN ? VTERM_KEY_PAGEDOWN
                                                        : keys[stroke - FIRST_NAMED_STROKE],
                           VTERM_MOD_NONE);
}

// False once there will be no more.
static bool type_keys(Emulator *emulator)
{
    Keystroke stroke;
    ssize_t count;
    while ((count = read(emulator->setup.keys, &stroke, sizeof stroke)) == sizeof stroke)
        type_key(emulator, stroke);
    return count != 0;
}

void emulator_run(const EmulatorSetup *setup)
{
    Emulator *emulator = allocate(1, sizeof *emulator);
    emulator->setup = *setup;
    emulator->separators = -1;
    emulator->grid.cols = setup->cols;
    emulator->grid.rows = setup->rows;
    open_terminal(emulator);
    show_backlog(emulator);

    struct pollfd fds[] = {{setup->keys, POLLIN, 0}, {setup->pty, POLLIN, 0}};
    while (type_keys(emulator)) {
        read_output(emulator, CHUNKS_A_FRAME);
        if (emulator->changed)
            send_grid(emulator, MSG_DONTWAIT);
        poll(fds, 1, FRAME / MILLISECOND);
        poll(fds, COUNT(fds), emulator->changed ? 0 : -1);
    }
    read_output(emulator, CHUNKS_AT_THE_END);
    send_grid(emulator, 0);
}
