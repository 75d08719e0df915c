#include "platform/system/card.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "platform/storage/files.h"
#include "platform/system/systemd.h"

#define FROM_CARD "/run/cellcade-card/"
#define TO_CARD "/run/cellcade"

bool card_is_ours(void)
{
    return access(FROM_CARD "boot", F_OK) == 0;
}

bool card_data_failed(void)
{
    return access(FROM_CARD "data-failed", F_OK) == 0;
}

bool card_update_failed(void)
{
    return access(FROM_CARD "update-failed", F_OK) == 0;
}

void card_note_frames_drawn(void)
{
    file_replace(TO_CARD, "drawn", "", 0);
}

void card_post_problems(const char *text)
{
    file_replace(TO_CARD, "problems.txt", text, strlen(text));
}

static bool run_chore(const char *chore, char *cause, size_t size)
{
    systemd_start(FORMAT("cellcade-chore@%s.service", chore), cause, size);
    if (access(FORMAT(FROM_CARD "%s-done", chore), F_OK) == 0)
        return true;
    char *said = file_read_text(FROM_CARD "cause", MEBIBYTE);
    if (said)
        text_copy(cause, size, text_field(&(char *){said}, '\n'));
    free(said);
    return false;
}

bool card_update(const char *path, char *cause, size_t size)
{
    int error = file_replace(TO_CARD, "update", path, strlen(path));
    text_copy(cause, size, strerror(error));
    return !error && run_chore("update", cause, size);
}

bool card_repair(char *cause, size_t size)
{
    return run_chore("repair", cause, size);
}
