// The status line, the title cards and the ending's words.
#include "base/text.h"
#include "base/utf8.h"
#include "canvas/shapes.h"
#include "games/jumper/draw.h"
#include "ui/label.h"

enum {
    MIDDLE = STAGE_COLS / 2,
    WORLD_CARD_TICKS = 190,
    LEVEL_CARD_TICKS = 110,
    SLIDE_TICKS = 14,
    ENDING_CARD_FROM = 110,
    RECALL_SHOWN_FROM = 20,
    RECALL_DOTS = 6,
};

static const BannerStyle headline = {1, WHITE, INK_GOLD, RGB(0x803020)};

static void name_stage(const Jumper *jumper, char *out, size_t size)
{
    if (jumper->setup.mode == MODE_CUSTOM)
        text_append(out, size, "%d/%d", jumper->stage + 1, jumper->campaign->count);
    else
        text_append(out, size, "%d-%d", jumper->stage / LEVELS_PER_WORLD + 1,
                    jumper->stage % LEVELS_PER_WORLD + 1);
}

static void draw_moves_left(const Scene *scene, int col)
{
    const Hero *hero = &scene->play->hero;
    label(scene->frame, col, 0, WHITE, hero->air_jump ? "▲" : "·");
    for (int i = 0; i < AIR_DASHES; i++)
        label(scene->frame, col + 2 + i, 0, scene->actors->of[jumper_ink(hero->dashes)],
              i < hero->dashes ? "▶" : "·");
    for (int i = 0; i < scene->play->bubbles; i++)
        label(scene->frame, col + 5 + i, 0, scene->actors->of['8'], "○");
}

static void draw_clock(const Scene *scene, int col)
{
    const Jumper *jumper = scene->jumper;
    int seconds = whole_seconds(jumper->time_left);
    if (scene->level->camera != CAMERA_FREE) {
        if (jumper->phase == PHASE_PLAYING)
            label(scene->frame, col, 0, INK_PALE, "BONUS %d",
                  max(0, scene->level->seconds - jumper->ticks / TICKS_PER_SECOND) *
                      POINTS_PER_SECOND);
        return;
    }
    if (seconds <= HURRY_SECONDS)
        frame_rect(scene->frame, grid_rect(col - 1, 0, 10, 1), scene->actors->of['3']);
    label(scene->frame, col, 0, WHITE, "TIME %d%s", seconds, seconds <= HURRY_SECONDS ? "!" : "");
}

void jumper_draw_status(const Scene *scene)
{
    const Jumper *jumper = scene->jumper;
    Frame *frame = scene->frame;
    char stage[16] = "";
    name_stage(jumper, stage, sizeof stage);
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    frame_rect(frame, grid_rect(0, 0, STAGE_COLS, 1), INK_DARK);
    label(frame, 1, 0, INK_PALE, "%s", stage);
    label(frame, 7, 0, scene->actors->of['1'], "♥");
    label(frame, 8, 0, WHITE, "%d", jumper->lives);
    label(frame, 12, 0, INK_GOLD, "●");
    label(frame, 13, 0, WHITE, "%02d", jumper->coins % COINS_FOR_A_LIFE);
    draw_moves_left(scene, 17);
    if (keys_held(scene->play) > 0)
        label(frame, 27, 0, INK_GOLD, "KEY %d", keys_held(scene->play));
    draw_clock(scene, 36);
    label(frame, 52, 0, INK_PALE, "BEST %06u", view_best(scene->view, jumper->score));
    label_right(frame, STAGE_COLS - 1, 0, WHITE, "SCORE %06u", jumper->score);
}

// Opens a layer that drops from under the status line, and goes back after `lasts` ticks.
static bool open_card(const Scene *scene, int age, int lasts, int cols, int rows)
{
    if (age < 0 || age >= lasts)
        return false;
    frame_layer(scene->frame, LAYER_SCENERY, 0,
                ease_out(-ROWS(rows + 1), 0, min(age, lasts - age), SLIDE_TICKS));
    draw_panel(scene->frame, grid_rect(MIDDLE - cols / 2, 1, cols, rows), BORDER_ROUND,
               scene->land->of['g'], INK_DARK);
    return true;
}

static void draw_headline(const Scene *scene, const char *text)
{
    banner_draw_centred(scene->frame, scene->art->banner, STAGE_WIDTH / 2, ROWS(2), headline, text);
}

static void draw_title_card(const Scene *scene)
{
    static const char *const lands[SCENERY_COUNT] = {"CLOVER HILLS", "GLIMMER CAVES", "CLOCK KEEP"};
    static const char *const rules[] = {
        [CAMERA_FORWARD] = "FORWARD ONLY: what scrolls away is gone",
        [CAMERA_LIMITED] = "LIMITED RETURN: the dark follows you",
        [CAMERA_FREE] = "FREE RETURN: go anywhere, but beat the clock",
    };
    const Jumper *jumper = scene->jumper;
    char stage[16] = "";
    name_stage(jumper, stage, sizeof stage);
    if (!jumper_opens_world(jumper)) {
        if (open_card(scene, jumper->ticks, LEVEL_CARD_TICKS, LEVEL_NAME_COLS + 12, 3))
            label_centred(scene->frame, MIDDLE, 2, WHITE, "%s  %s", stage, scene->level->name);
    } else if (open_card(scene, jumper->ticks, WORLD_CARD_TICKS, 52, 7)) {
        draw_headline(scene, lands[scene->level->scenery]);
        label_centred(scene->frame, MIDDLE, 5, INK_GOLD, "%s", rules[scene->level->camera]);
        label_centred(scene->frame, MIDDLE, 6, INK_PALE, "%s  %s", stage, scene->level->name);
    }
}

// How to return to the flag, for a player who is at the camera's limit or is already doing it.
static void draw_way_out(const Scene *scene)
{
    const Play *play = scene->play;
    int crouched = play->hero.crouched - RECALL_SHOWN_FROM;
    bool at_limit = play->camera.limit > 0 && hero_box(play->hero.at).x == play->camera.limit;
    if (play->outcome != OUTCOME_NONE || (crouched < 0 && !at_limit))
        return;
    char text[STAGE_COLS * 2] = "";
    text_append(text, sizeof text, " HOLD ↓ TO GO BACK TO THE %s ",
                play->flag > 0 ? "FLAG" : "START");
    for (int i = 0; i < RECALL_DOTS; i++)
        text_append(text, sizeof text,
                    i * (RECALL_TICKS - RECALL_SHOWN_FROM) < crouched * RECALL_DOTS ? "■" : "·");
    text_append(text, sizeof text, " ");
    frame_layer(scene->frame, LAYER_SCENERY, 0, 0);
    label_at(scene->frame, COLS(MIDDLE - utf8_columns(text) / 2), ROWS(STAGE_ROWS - 2), WHITE,
             INK_DARK, text);
}

static void draw_ending_card(const Scene *scene)
{
    const Jumper *jumper = scene->jumper;
    if (!open_card(scene, jumper->phase_ticks - ENDING_CARD_FROM, ENDING_TICKS - ENDING_CARD_FROM,
                   52, 7))
        return;
    draw_headline(scene, "WELCOME HOME");
    label_centred(scene->frame, MIDDLE, 5, INK_PALE, "COINS %d   CARROTS %d   TUMBLES %d",
                  jumper->coins, jumper->carrots, jumper->falls);
    label_centred(scene->frame, MIDDLE, 6, INK_GOLD, "LIVES %d × %d = %d", jumper->lives,
                  POINTS_PER_LIFE, jumper->bonus);
}

void jumper_draw_cards(const Scene *scene)
{
    const Jumper *jumper = scene->jumper;
    if (jumper->phase == PHASE_ENDING) {
        draw_ending_card(scene);
    } else if (jumper->phase != PHASE_CLEARED) {
        draw_way_out(scene);
        draw_title_card(scene);
        if (jumper->ticks < WORLD_CARD_TICKS) // he may jump that high
            jumper_draw_hero(scene);
    } else if (open_card(scene, jumper->phase_ticks, 2 * CLEARED_TICKS, 36, 6)) {
        draw_headline(scene, "CLEAR!");
        label_centred(scene->frame, MIDDLE, 5, INK_GOLD, "TIME BONUS %d × %d = %d",
                      jumper->bonus / POINTS_PER_SECOND, POINTS_PER_SECOND, jumper->bonus);
    }
}
