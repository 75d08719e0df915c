#include "shell/output.h"

const char *const shell_cue_names[] = {
    "move",   "select", "back",      "refuse",    "coin",      "start", "pause",
    "letter", "record", "countdown", "game_over", "test_tone", NULL,
};

const char *const shell_tune_names[] = {"main", NULL};

void output_request(ShellOutput *output, RequestKind kind, const char *argument)
{
    output->request.kind = kind;
    text_copy(output->request.argument, sizeof output->request.argument, argument);
}

void output_sound(ShellOutput *output, ShellSound sound)
{
    output->sounds.shell_cues |= CUE(sound);
}

bool output_step(ShellOutput *output, int *cursor, int way, int count)
{
    if (way == 0 || count < 2)
        return false;
    *cursor = wrap(*cursor + way, count);
    output_sound(output, SOUND_MOVE);
    return true;
}

bool output_steer(ShellOutput *output, List *list, int way)
{
    bool moved = list_steer(list, way);
    if (moved)
        output_sound(output, SOUND_MOVE);
    return moved;
}
