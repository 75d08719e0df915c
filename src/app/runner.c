#include "app/runner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "platform/system/console.h"
#include "ui/saying.h"

// The least lets the last frame reach the screen, where it stays until the program has its own.
enum { LEAST_PREPARATION = 12, MOST_PREPARATION = 10 * TICKS_PER_SECOND };

static Outcome release(Runner *runner)
{
    Outcome outcome = runner->launch ? launch_close(runner->launch) : (Outcome){0};
    virtual_close(runner->controls);
    if (runner->devices)
        devices_take_back(runner->devices);
    *runner = (Runner){runner->cabinet, .devices = runner->devices};
    return outcome;
}

// With no cause, it ended well.
static void finish(Runner *runner, const Game *game, Saying cause)
{
    Cabinet *cabinet = runner->cabinet;
    cabinet->dashboard.outcome = cause;
    if (cause.message)
        log_message("%s: %s", game->id, saying_in_english(&cause, (char[FORMAT_SIZE]){0}));
    release(runner);
    runner->stage = RUNNER_FINISHED;
    cabinet_tell(cabinet, FACT_PROGRAM, cause.message ? "failed" : "ended");
}

static Saying explain(Outcome outcome, const char *name)
{
    switch (outcome.kind) {
    case OUTCOME_STOPPED:
        return (Saying){0};
    case OUTCOME_NOT_STARTED:
        return outcome.number == ENOENT
                   ? SAYING(N_("%s was not found"), name)
                   : SAYING(N_("%s cannot be run: %s"), name, strerror(outcome.number));
    case OUTCOME_EXITED:
        return outcome.number
                   ? SAYING(N_("%s exited with status %s"), name, FORMAT("%d", outcome.number))
                   : (Saying){0};
    case OUTCOME_SIGNALLED:
        return SAYING(N_("%s crashed: %s (signal %s)"), name, strsignal(outcome.number),
                      FORMAT("%d", outcome.number));
    case OUTCOME_KILLED:
        return SAYING(N_("%s would not stop, and was killed"), name);
    default:
        return SAYING(N_("%s was lost, with its launcher"), name);
    }
}

// systemd sets this for every service, so ours never runs a program as itself.
static bool must_confine(const Options *options)
{
    return options->service && options->display != DISPLAY_NONE && getenv("INVOCATION_ID");
}

static void launch(Runner *runner, const Game *game)
{
    Cabinet *cabinet = runner->cabinet;
    char sound_card[SOUND_CARD_ID_SIZE] = "";
    if (runner->devices)
        speaker_name_card(runner->devices->speaker, sound_card);
    if (runner->controls)
        devices_lend(runner->devices);
    runner->launch =
        launch_start(&(LaunchSetup){game->program, game->file, sound_card,
                                    must_confine(&cabinet->options), cabinet->dashboard.terminal});
    if (!runner->launch) {
        finish(runner, game, SAYING(N_("The launcher cannot be started: %s"), strerror(errno)));
        return;
    }
    runner->stage = RUNNER_RUNNING;
    cabinet_tell(cabinet, FACT_PROGRAM, "running");
}

static void prepare(Runner *runner, const Game *game)
{
    Dashboard *dashboard = &runner->cabinet->dashboard;
    free(dashboard->terminal);
    dashboard->terminal = allocate(1, sizeof(TextGrid));
    bool takes_keys = program_takes_keys(game->program);
    if (game->program->kind == PROGRAM_TERMINAL)
        launch(runner, game);
    else if (!runner->devices || runner->devices->in_terminal)
        finish(runner, game, SAYING(N_("It needs a cabinet's own screen")));
    else if (takes_keys && !console_is_muted())
        finish(runner, game,
               SAYING(N_("Its keys could reach a login: start Cellcade on a console")));
    else if (!(runner->controls = virtual_open(takes_keys)))
        finish(runner, game,
               SAYING(N_("Its pads cannot be made: /dev/uinput: %s"), strerror(errno)));
    else
        runner->stage = RUNNER_PREPARING;
}

static void type_warning(Runner *runner, const ProgramOrders *orders)
{
    const char *rest =
        FORMAT("%s %s\n", orders->game->program->warning,
               FORMAT(orders->warns_of_idling ? _("Move, or the game ends in %d")
                                              : _("%d seconds left: insert a coin to play on"),
                      orders->warning));
    while (*rest)
        launch_send(runner->launch, utf8_next(&rest));
}

static void feed(Runner *runner, const ProgramOrders *orders)
{
    const Program *program = orders->game->program;
    if (orders->leaving)
        launch_stop(runner->launch);
    if (orders->frozen != runner->frozen)
        launch_send(runner->launch, orders->frozen ? LAUNCH_FREEZE : LAUNCH_THAW);
    runner->frozen = orders->frozen;
    if (orders->warning && program->warning)
        type_warning(runner, orders);
    if (runner->controls) {
        virtual_hold(runner->controls, program, orders->held,
                     (orders->held[0] || orders->held[1]) && console_is_muted());
        return;
    }
    for (int player = 0; player < PLAYERS; player++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            if (orders->struck[player] >> control & 1 && program_key(program, player, control))
                launch_send(runner->launch, program_key(program, player, control));
}

static void follow_running(Runner *runner, const ProgramOrders *orders)
{
    feed(runner, orders);
    if (launch_follow(runner->launch))
        return;
    finish(runner, orders->game, explain(release(runner), orders->game->program->words[0]));
}

static void abandon(Runner *runner)
{
    cabinet_tell(runner->cabinet, FACT_PROGRAM, "");
    virtual_close(runner->controls);
    runner->controls = NULL;
    runner->stage = RUNNER_ABANDONED;
    if (runner->launch)
        launch_stop(runner->launch);
}

void runner_follow(Runner *runner, const ProgramOrders *orders)
{
    if (!orders->game && runner->stage != RUNNER_IDLE)
        abandon(runner);
    if (runner->stage == RUNNER_ABANDONED && !(runner->launch && launch_follow(runner->launch)))
        release(runner);
    if (!orders->game)
        return;
    if (runner->stage == RUNNER_IDLE)
        prepare(runner, orders->game);
    if (runner->stage == RUNNER_PREPARING && ++runner->ticks >= LEAST_PREPARATION &&
        (virtual_is_ready(runner->controls) || runner->ticks >= MOST_PREPARATION))
        launch(runner, orders->game);
    if (runner->stage == RUNNER_RUNNING)
        follow_running(runner, orders);
}

void runner_close(Runner *runner)
{
    if (runner->stage != RUNNER_IDLE)
        release(runner);
}
