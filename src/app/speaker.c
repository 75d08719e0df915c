#include "app/speaker.h"

#include <stdlib.h>
#include <string.h>

#include "audio/soundtrack.h"
#include "base/text.h"
#include "platform/audio/player.h"

struct Speaker {
    Arena arena;
    Soundtrack shell, games[MAX_GAMES];
    OutputChoice choice;
    Player *player;
};

static Volumes volumes_in(const Settings *settings)
{
    return (Volumes){.master = setting_number(settings, SET_VOLUME),
                     .music = setting_number(settings, SET_MUSIC_VOLUME),
                     .effects = setting_number(settings, SET_EFFECTS_VOLUME)};
}

Speaker *speaker_open(const Settings *settings, Problems *problems)
{
    Speaker *speaker = allocate(1, sizeof *speaker);
    speaker->shell = soundtrack_load("src/shell", shell_cue_names, &speaker->arena, problems);
    for (int i = 0; i < game_count; i++) {
        char folder[100] = "";
        text_append(folder, sizeof folder, "src/games/%s", games[i]->id);
        speaker->games[i] = soundtrack_load(folder, games[i]->cue_names, &speaker->arena, problems);
    }
    text_copy(speaker->choice.device, sizeof speaker->choice.device,
              setting_text(settings, SET_AUDIO_DEVICE));
    speaker->player = player_start(&speaker->choice, volumes_in(settings));
    return speaker;
}

void speaker_configure(Speaker *speaker, const Settings *settings)
{
    player_set_volumes(speaker->player, volumes_in(settings));
    const char *device = setting_text(settings, SET_AUDIO_DEVICE);
    if (strcmp(device, speaker->choice.device) == 0)
        return;
    text_copy(speaker->choice.device, sizeof speaker->choice.device, device);
    player_choose(speaker->player, &speaker->choice);
}

void speaker_rescan(Speaker *speaker, const char *connector)
{
    text_copy(speaker->choice.connector, sizeof speaker->choice.connector, connector);
    player_choose(speaker->player, &speaker->choice);
}

static void play_cues(Speaker *speaker, const Soundtrack *soundtrack, Cues cues)
{
    for (int cue = 0; cues; cue++, cues >>= 1)
        if (cues & 1 && soundtrack->cues[cue])
            player_play(speaker->player, soundtrack->cues[cue]);
}

static bool is_game(int index)
{
    return index >= 0 && index < game_count;
}

void speaker_play(Speaker *speaker, Sounds sounds)
{
    if (is_game(sounds.game))
        play_cues(speaker, &speaker->games[sounds.game], sounds.game_cues);
    play_cues(speaker, &speaker->shell, sounds.shell_cues);
    if (is_game(sounds.tune))
        player_set_tune(speaker->player, speaker->games[sounds.tune].tune);
    else
        player_set_tune(speaker->player, sounds.tune == MENU_TUNE ? speaker->shell.tune : NULL);
}

void speaker_close(Speaker *speaker)
{
    if (!speaker)
        return;
    player_stop(speaker->player);
    arena_free(&speaker->arena);
    free(speaker);
}
