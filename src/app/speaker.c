#include "app/speaker.h"

#include <stdlib.h>
#include <string.h>

#include "audio/soundtrack.h"
#include "games/games.h"
#include "platform/audio/player.h"

struct Speaker {
    Arena arena;
    OutputChoice choice;
    Volumes volumes;
    bool lent;
    Player *player; // NULL while suspended
    Soundtrack shell, games[];
};

static Volumes volumes_in(const Settings *settings)
{
    return (Volumes){.master = setting_number(settings, SET_VOLUME),
                     .music = setting_number(settings, SET_MUSIC_VOLUME),
                     .effects = setting_number(settings, SET_EFFECTS_VOLUME)};
}

Speaker *speaker_open(const Settings *settings, Problems *problems)
{
    Speaker *speaker =
        allocate(1, sizeof *speaker + (size_t)built_in_game_count * sizeof(Soundtrack));
    speaker->shell =
        soundtrack_load("src/shell", shell_cue_names, shell_tune_names, &speaker->arena, problems);
    for (int i = 0; i < built_in_game_count; i++) {
        const Game *game = built_in_games[i];
        speaker->games[i] = soundtrack_load(FORMAT("src/games/%s", game->id), game->cue_names,
                                            game->tune_names, &speaker->arena, problems);
    }
    text_copy(speaker->choice.device, sizeof speaker->choice.device,
              setting_text(settings, SET_AUDIO_DEVICE));
    speaker->volumes = volumes_in(settings);
    return speaker;
}

static const OutputChoice *choice_now(const Speaker *speaker)
{
    static const OutputChoice silence = {.device = "none"};
    return speaker->lent ? &silence : &speaker->choice;
}

void speaker_resume(Speaker *speaker)
{
    speaker->player = player_start(choice_now(speaker), speaker->volumes);
}

void speaker_suspend(Speaker *speaker)
{
    if (speaker->player)
        player_stop(speaker->player);
    speaker->player = NULL;
}

void speaker_lend(Speaker *speaker, bool lent)
{
    speaker->lent = lent;
    speaker_suspend(speaker);
    speaker_resume(speaker);
}

void speaker_name_card(Speaker *speaker, char out[SOUND_CARD_ID_SIZE])
{
    SoundCards cards = player_cards(speaker->player);
    text_copy(out, SOUND_CARD_ID_SIZE, sound_card_chosen(speaker->choice.device, &cards));
}

void speaker_configure(Speaker *speaker, const Settings *settings)
{
    speaker->volumes = volumes_in(settings);
    player_set_volumes(speaker->player, speaker->volumes);
    const char *device = setting_text(settings, SET_AUDIO_DEVICE);
    if (strcmp(device, speaker->choice.device) == 0)
        return;
    text_copy(speaker->choice.device, sizeof speaker->choice.device, device);
    player_choose(speaker->player, choice_now(speaker));
}

void speaker_rescan(Speaker *speaker, const char *connector, unsigned pictures)
{
    speaker->choice.pictures = pictures;
    text_copy(speaker->choice.connector, sizeof speaker->choice.connector, connector);
    player_choose(speaker->player, choice_now(speaker));
}

void speaker_list_cards(Speaker *speaker, char *out, size_t size)
{
    SoundCards cards = player_cards(speaker->player);
    *out = '\0';
    for (int i = 0; i < cards.count; i++)
        text_append(out, size, "%s ", cards.cards[i].id);
}

void speaker_describe(Speaker *speaker, char *out, size_t size)
{
    SoundCards cards = player_cards(speaker->player);
    text_copy(out, size,
              !text_same(speaker->choice.device, "auto") ? speaker->choice.device
              : cards.count > 0                          ? cards.cards[0].name
                                                         : "");
}

static void play_cues(Speaker *speaker, const Soundtrack *soundtrack, Cues cues)
{
    for (int cue = 0; cues; cue++, cues >>= 1)
        if (cues & 1 && soundtrack->cues[cue])
            player_play(speaker->player, soundtrack->cues[cue]);
}

static const Soundtrack *soundtrack_of(const Speaker *speaker, const Game *game)
{
    static const Soundtrack silence;
    for (int i = 0; i < built_in_game_count; i++)
        if (built_in_games[i] == game)
            return &speaker->games[i];
    return &silence;
}

void speaker_play(Speaker *speaker, Sounds sounds)
{
    const Soundtrack *game = soundtrack_of(speaker, sounds.game);
    const Tune *tunes[] = {
        [TUNE_MENU] = speaker->shell.tunes[0], [TUNE_GAME] = game->tunes[sounds.music.tune]};
    play_cues(speaker, game, sounds.game_cues);
    play_cues(speaker, &speaker->shell, sounds.shell_cues);
    player_set_tune(speaker->player, tunes[sounds.tune],
                    sounds.tune == TUNE_GAME ? sounds.music.haste : 0);
}

void speaker_close(Speaker *speaker)
{
    if (!speaker)
        return;
    speaker_suspend(speaker);
    arena_free(&speaker->arena);
    free(speaker);
}
