#include "engine/game.h"

#include "base/text.h"

const char *const off_on_names[] = {N_("off"), N_("on"), NULL};
const char *const difficulty_names[] = {N_("easy"), N_("normal"), N_("hard"), NULL};

bool game_has_ended(const GameStatus *status)
{
    return status->seats[0].state != SEAT_PLAYING && status->seats[1].state != SEAT_PLAYING;
}

const char *game_match_verdict(const GameSetup *setup, const GameStatus *status)
{
    if (status->winner == 0)
        return N_("A DRAW");
    if (status->seats[1].computer)
        return status->winner == 1 ? N_("YOU WIN!") : N_("YOU LOSE");
    return (status->winner == 1) != setup->swapped ? N_("1P WINS!") : N_("2P WINS!");
}

LevelSource game_levels(const Game *game, const void *content, int mode)
{
    return game->levels ? game->levels(content, mode) : LEVELS_BUILT_IN;
}

bool game_offers(const Game *game, const void *content, int mode)
{
    return game_levels(game, content, mode) != LEVELS_MISSING;
}

int game_find_mode(const Game *game, const char *id)
{
    for (int mode = 0; mode < game->mode_count; mode++)
        if (text_same(game->modes[mode].id, id))
            return mode;
    return -1;
}

GameSetup game_standard_setup(const Game *game, const void *content, int mode, uint32_t seed)
{
    GameSetup setup = {
        .content = content,
        .seed = seed,
        .mode = mode,
        .players = game->modes[mode].needs_two ? 2 : 1,
        .difficulty = NORMAL,
        .lives = STANDARD_LIVES,
    };
    for (int i = 0; i < game->option_count; i++)
        setup.options[i] = game->options[i].standard;
    return setup;
}

const char *game_name(const Game *game, int mode, char out[FORMAT_SIZE])
{
    const char *id = game->modes[mode].id;
    return text_format(out, "%s%s%s", game->id, *id ? ":" : "", id);
}

const char *game_time_text(uint32_t hundredths, char out[FORMAT_SIZE])
{
    return text_format(out, "%u:%02u.%02u", hundredths / 6000, hundredths / 100 % 60,
                       hundredths % 100);
}
