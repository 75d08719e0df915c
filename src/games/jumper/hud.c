// The status line, the title cards and the ending's words.
#include "games/jumper/draw.h"
#include "ui/boxes.h"
#include "ui/notice.h"
#include "ui/status_line.h"

enum {
    WORLD_CARD_TICKS = 190,
    LEVEL_CARD_TICKS = 110,
    ENDING_CARD_FROM = 110,
    RECALL_SHOWN_FROM = 20,
    RECALL_DOTS = 6,
};

static const char *number_stage(const Jumper *jumper, char out[FORMAT_SIZE])
{
    if (jumper->setup.mode == MODE_CUSTOM)
        return text_format(out, "%d/%d", jumper->stage + 1, jumper->campaign->count);
    return text_format(out, "%d-%d", jumper->stage / LEVELS_PER_WORLD + 1,
                       jumper->stage % LEVELS_PER_WORLD + 1);
}

static void add_clock(const Drawing *drawing, StatusLine *line)
{
    const Jumper *jumper = drawing->jumper;
    int seconds = whole_seconds(jumper->time_left);
    int spare = max(0, drawing->level->seconds - jumper->ticks / TICKS_PER_SECOND);
    if (drawing->level->camera != CAMERA_FREE) {
        if (jumper->phase == PHASE_PLAYING)
            status_figure(line, _("BONUS"), theme->soft, FORMAT("%-4d", spare * POINTS_PER_SECOND));
    } else if (seconds > HURRY_SECONDS) {
        status_text(line, theme->bright, FORMAT(_("TIME %-3d"), seconds));
    } else {
        status_text(line, WHITE, FORMAT(_("TIME %d!"), seconds));
        status_highlight(line, drawing->actors->of['3']);
    }
}

void jumper_draw_status(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    const Play *play = drawing->play;
    const Colour *inks = drawing->actors->of;
    StatusLine line = {0};
    status_text(&line, theme->soft, number_stage(jumper, (char[FORMAT_SIZE]){0}));
    status_text(&line, inks['1'], FORMAT("♥%d", jumper->lives));
    status_text(&line, theme->gold, FORMAT("●%02d", jumper->coins % COINS_FOR_A_LIFE));
    status_text(&line, theme->bright, play->hero.air_jump ? "▲" : "·");
    status_pips(&line, U"▶·", play->hero.dashes, AIR_DASHES, inks[jumper_ink(play->hero.dashes)]);
    status_pips(&line, U"○○", play->bubbles, play->bubbles, inks['8']);
    if (keys_held(play) > 0)
        status_text(&line, theme->gold, FORMAT(_("KEY %d"), keys_held(play)));
    line.side = ALIGN_RIGHT;
    add_clock(drawing, &line);
    status_figure(&line, _("BEST"), theme->soft,
                  FORMAT("%06u", view_best(drawing->view, jumper->score)));
    status_figure(&line, _("SCORE"), theme->bright, FORMAT("%06u", jumper->score));
    status_draw(&line, drawing->frame, slot_from(1, 0, STAGE_COLS - 2), theme->night);
}

static void announce(const Drawing *drawing, int ticks, const char *headline, const char *first,
                     const char *second)
{
    notice_draw(drawing->frame, drawing->view->banner,
                (Notice){1, ticks, theme->gold, false, headline, {first, second}});
}

static void draw_title_card(const Drawing *drawing)
{
    static const char *const lands[SCENERY_COUNT] = {N_("CLOVER HILLS"), N_("GLIMMER CAVES"),
                                                     N_("CLOCK KEEP")};
    static const char *const rules[] = {
        [CAMERA_FORWARD] = N_("FORWARD ONLY: what scrolls away is gone"),
        [CAMERA_LIMITED] = N_("LIMITED RETURN: the dark follows you"),
        [CAMERA_FREE] = N_("FREE RETURN: go anywhere, but beat the clock"),
    };
    const Jumper *jumper = drawing->jumper;
    const Level *level = drawing->level;
    const char *name =
        FORMAT("%s  %s", number_stage(jumper, (char[FORMAT_SIZE]){0}), _(level->name));
    if (jumper_opens_world(jumper))
        announce(drawing, notice_ticks(jumper->ticks, WORLD_CARD_TICKS), _(lands[level->scenery]),
                 _(rules[level->camera]), name);
    else
        announce(drawing, notice_ticks(jumper->ticks, LEVEL_CARD_TICKS), NULL, name, NULL);
    jumper_draw_hero(drawing); // he may jump that high
}

// How to return to the flag, for a player who is at the camera's limit or is already doing it.
static void draw_way_out(const Drawing *drawing)
{
    const Play *play = drawing->play;
    int crouched = play->hero.crouched - RECALL_SHOWN_FROM;
    bool at_limit = play->camera.limit > 0 && hero_box(play->hero.at).x == play->camera.limit;
    if (play->outcome != OUTCOME_NONE || (crouched < 0 && !at_limit))
        return;
    char *text = FORMAT("%s ", play->flag > 0 ? _("HOLD ↓ TO GO BACK TO THE FLAG")
                                              : _("HOLD ↓ TO GO BACK TO THE START"));
    for (int i = 0; i < RECALL_DOTS; i++)
        text_append(text, FORMAT_SIZE,
                    i * (RECALL_TICKS - RECALL_SHOWN_FROM) < crouched * RECALL_DOTS ? "■" : "·");
    frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
    draw_tag(drawing->frame, slot_across(LAST_ROW - 1, STAGE_COLS), theme->bright, theme->night,
             text);
}

void jumper_draw_cards(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    if (jumper->phase == PHASE_ENDING) {
        announce(
            drawing,
            notice_ticks(jumper->phase_ticks - ENDING_CARD_FROM, ENDING_TICKS - ENDING_CARD_FROM),
            _("WELCOME HOME"),
            FORMAT(_("COINS %d   CARROTS %d   TUMBLES %d"), jumper->coins, jumper->carrots,
                   jumper->falls),
            FORMAT(_("LIVES %d × %d = %d"), jumper->lives, POINTS_PER_LIFE, jumper->bonus));
    } else if (jumper->phase == PHASE_CLEARED) {
        announce(drawing, jumper->phase_ticks, _("CLEAR!"),
                 FORMAT(_("TIME BONUS %d × %d = %d"), jumper->bonus / POINTS_PER_SECOND,
                        POINTS_PER_SECOND, jumper->bonus),
                 NULL);
    } else {
        draw_way_out(drawing);
        if (jumper->ticks < WORLD_CARD_TICKS)
            draw_title_card(drawing);
    }
}
