#include "platform/process/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/utf8.h"
#include "platform/process/launcher.h"
#include "platform/system/clock.h"

#define SOCKET_PATH "/run/cellcade-program.socket"
#define PATIENCE (15 * SECOND)

// Each new character must be drawn and cached, so that a program may use only so many.
enum { MOST_CHARACTERS = 2048, MOST_PACKETS = 16 };

struct Launch {
    int link;
    pid_t launcher; // 0 if it is systemd's
    Nanoseconds deadline;
    bool over;
    Outcome outcome;
    TextGrid *grid;
    int characters;
    uint8_t admitted[FIRST_NAMED_STROKE / 8];
    TextGrid packet;
};

static void add_word(LaunchOrder *order, size_t *used, const char *word, const char *file)
{
    const char *mark = file ? strstr(word, FILE_MARK) : NULL;
    char *out = order->words + *used;
    size_t room = sizeof order->words - *used;
    if (mark)
        text_append(out, room, "%.*s%s%s", (int)(mark - word), word, file,
                    mark + strlen(FILE_MARK));
    else
        text_copy(out, room, word);
    order->word_count++;
    *used += strlen(out) + 1;
}

static bool write_order(LaunchOrder *order, const LaunchSetup *setup)
{
    const Program *program = setup->program;
    order->cols = program->cols;
    order->rows = program->rows;
    text_copy(order->sound_card, sizeof order->sound_card, setup->sound_card);
    text_copy(order->folder, sizeof order->folder, program->folder ? program->folder : "");
    size_t used = 0;
    for (const char *const *word = program->words; *word && used < sizeof order->words; word++)
        add_word(order, &used, *word, setup->file);
    errno = E2BIG;
    return used < sizeof order->words;
}

static int connect_to_systemd(void)
{
    const struct sockaddr_un address = {AF_UNIX, SOCKET_PATH};
    int link = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (connect(link, (const struct sockaddr *)&address, sizeof address) == 0)
        return link;
    int error = errno;
    close(link);
    errno = error;
    return -1;
}

static int fork_launcher(pid_t *launcher)
{
    enum { LINK = STDERR_FILENO + 1 };
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return -1;
    *launcher = fork();
    if (*launcher == 0) {
        setsid();
        dup2(ends[1], LINK);
        fcntl(LINK, F_SETFD, FD_CLOEXEC);
        closefrom(LINK + 1);
        launcher_serve(LINK);
        _exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    if (*launcher < 0)
        close(ends[0]);
    return *launcher < 0 ? -1 : ends[0];
}

Launch *launch_start(const LaunchSetup *setup)
{
    LaunchOrder order = {0};
    pid_t launcher = 0;
    int link = !write_order(&order, setup) ? -1
               : setup->confined           ? connect_to_systemd()
                                           : fork_launcher(&launcher);
    if (link < 0)
        return NULL;
    send(link, &order, sizeof order, MSG_NOSIGNAL | MSG_DONTWAIT);
    Launch *launch = allocate(1, sizeof *launch);
    launch->link = link;
    launch->launcher = launcher;
    launch->deadline = NEVER;
    launch->grid = setup->grid;
    launch->grid->cols = order.cols;
    launch->grid->rows = order.rows;
    memset(launch->grid->cells, 0, text_grid_size(launch->grid) - offsetof(TextGrid, cells));
    return launch;
}

void launch_send(Launch *launch, LaunchCommand command)
{
    send(launch->link, &command, sizeof command, MSG_NOSIGNAL | MSG_DONTWAIT);
}

void launch_stop(Launch *launch)
{
    shutdown(launch->link, SHUT_WR);
    launch->deadline = earlier(launch->deadline, clock_now() + PATIENCE);
}

static bool admits(Launch *launch, Glyph glyph)
{
    if (glyph <= '~' || glyph >= FIRST_NAMED_STROKE)
        return glyph <= '~' && (glyph == 0 || glyph >= ' ');
    uint8_t *byte = &launch->admitted[glyph / 8], bit = (uint8_t)(1 << glyph % 8);
    if (!(*byte & bit) && launch->characters < MOST_CHARACTERS && character_is_printable(glyph)) {
        launch->characters++;
        *byte |= bit;
    }
    return *byte & bit;
}

// The launcher runs as the program's own user, so nothing that it sends is trusted.
static void take_grid(Launch *launch)
{
    TextGrid *grid = launch->grid;
    const TextGrid *sent = &launch->packet;
    grid->cursor =
        (Point){clamp(sent->cursor.x, 0, grid->cols - 1), clamp(sent->cursor.y, 0, grid->rows - 1)};
    grid->shows_cursor = sent->shows_cursor;
    for (int i = 0; i < grid->cols * grid->rows; i++) {
        GridCell cell = sent->cells[i];
        bool has_mark = cell.mark && admits(launch, cell.mark) && character_columns(cell.mark) == 0;
        grid->cells[i] = (GridCell){admits(launch, cell.glyph) ? cell.glyph : '?',
                                    has_mark ? cell.mark : 0, RGB(cell.ink), RGB(cell.paper)};
    }
}

bool launch_follow(Launch *launch)
{
    bool has_grid = false;
    for (int i = 0; i < MOST_PACKETS && !launch->over; i++) {
        ssize_t size = recv(launch->link, &launch->packet, sizeof launch->packet, MSG_DONTWAIT);
        if (size < 0 && errno == EAGAIN)
            break;
        if (size == sizeof(Outcome)) // which lies where a grid has its size
            memcpy(&launch->outcome, &launch->packet, sizeof(Outcome));
        has_grid |= size == (ssize_t)text_grid_size(launch->grid);
        launch->over = size == 0;
    }
    if (has_grid && launch->deadline == NEVER) // one that is told to stop just clears its screen
        take_grid(launch);
    launch->over |= clock_now() > launch->deadline;
    return !launch->over;
}

Outcome launch_close(Launch *launch)
{
    launch_stop(launch);
    while (launch_follow(launch))
        poll(&(struct pollfd){launch->link, POLLIN, 0}, 1, 100);
    close(launch->link);
    if (launch->launcher) {
        kill(launch->launcher, SIGKILL);
        waitpid(launch->launcher, NULL, 0);
    }
    Outcome outcome = launch->outcome;
    free(launch);
    return outcome;
}
