// A stage that was written for 0.1.0 plays as it did there.
#include <stdlib.h>

#include "arena.h"
#include "support/scratch.h"

static uint32_t with_body(uint32_t digest, const Body *body)
{
    return random_at((int)(digest ^ (uint32_t)body->x), body->y);
}

// Where every enemy, shot and part of the boss has been, against a ship that roams, fires, and
// cannot be hurt.
static uint32_t digest_of(const char *text, Difficulty difficulty)
{
    Table *table = table_open(&shooter_game, "arcade", 4);
    Shooter *game = table->state;
    table->setup.difficulty = difficulty;
    use_stage(table, text);
    uint32_t digest = 0;
    while (!game->boss.dying) {
        game->ships[0].safety = 2;
        table_tick(table, BUTTON_A | (random_at(table->ticks / 20, 0) & STICK_BUTTONS), 0);
        for (int i = 0; i < game->enemy_count; i++)
            digest = with_body(digest, &game->enemies[i].body);
        for (int i = 0; i < game->enemy_shot_count; i++)
            digest = with_body(digest, &game->enemy_shots[i]);
        for (int i = 0; i < game->boss.part_count; i++)
            digest = with_body(digest, &game->boss.parts[i].body);
    }
    table_close(table);
    return digest;
}

// The digests were taken from the rules of 0.1.0.
TEST(every_enemy_shot_and_boss_moves_as_it_did)
{
    static const char *const bosses[] = {"angler", "hydra", "overseer"};
    static const uint32_t digests[COUNT(bosses)][DIFFICULTY_COUNT] = {
        {0x045ea561, 0xfe4ca92d, 0x1238ebd0},
        {0x368ea415, 0x794f5597, 0x5b963d18},
        {0x3e52088e, 0x8378666c, 0x9ad12ca4}};
    char *sample = duplicate(scratch_read("tests/samples/1/shooter/stage.txt"));
    const char *land = strstr(sample, "[land]");
    for (int boss = 0; boss < COUNT(bosses); boss++) {
        char text[8192] = "";
        text_append(text, sizeof text, "version 1\nroughness 2\nboss %s\n%s", bosses[boss], land);
        for (Difficulty difficulty = EASY; difficulty < DIFFICULTY_COUNT; difficulty++)
            assert_int_equal(digest_of(text, difficulty), digests[boss][difficulty]);
    }
    free(sample);
}
