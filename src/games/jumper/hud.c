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
    GO_TICKS = 40,
    MEDAL_DROP_TICKS = 16,
    SHELF_ROW = 19,
};

static const Colour medal_colours[MEDAL_COUNT] = {RGB(0x707090), RGB(0xd88048), RGB(0xc8d8f0),
                                                  INK_GOLD};
static const char *const medal_names[MEDAL_COUNT] = {N_("NO MEDAL"), N_("BRONZE"), N_("SILVER"),
                                                     N_("GOLD")};
static const Glyph medal_glyphs[MEDAL_COUNT] = {U'·', U'●', U'◆', U'★'};

static const char *time_text(int ticks, char out[FORMAT_SIZE])
{
    return game_time_text(hundredths_in(ticks), out);
}

static const char *number_stage(const Jumper *jumper, char out[FORMAT_SIZE])
{
    if (jumper->setup.mode == MODE_CUSTOM)
        return text_format(out, "%d/%d", jumper->stage + 1, jumper->campaign->count);
    if (jumper->setup.mode == MODE_RACE)
        return text_format(out, "%d/%d", jumper->race.course + 1, COURSES);
    if (jumper->stage == OPEN_LEVELS)
        return text_format(out, "★");
    return text_format(out, "%d-%d", jumper->stage / LEVELS_PER_WORLD + 1,
                       jumper->stage % LEVELS_PER_WORLD + 1);
}

// The level's time so far, beside the best medal that is still to be had.
static void add_stopwatch(const Jumper *jumper, StatusLine *line)
{
    Medal medal = jumper_medal_for(jumper->play.level, jumper->ticks);
    int seconds = jumper->ticks / TICKS_PER_SECOND;
    status_pips(line, (char32_t[]){medal_glyphs[medal], ' ', 0}, 1, 1, medal_colours[medal]);
    status_value(line, medal_colours[medal],
                 has_lives(jumper) ? FORMAT("%d:%02d", seconds / 60, seconds % 60)
                                   : time_text(jumper->ticks, (char[FORMAT_SIZE]){0}));
}

static void add_clock(const Drawing *drawing, StatusLine *line)
{
    int seconds = whole_seconds(drawing->jumper->time_left);
    if (seconds > HURRY_SECONDS) {
        status_text(line, theme->bright, FORMAT(_("TIME %d"), seconds));
    } else {
        status_text(line, WHITE, FORMAT(_("TIME %d!"), seconds));
        status_highlight(line, drawing->actors->of['3']);
    }
}

static void add_moves(const Drawing *drawing, const Hero *hero, StatusLine *line)
{
    status_text(line, theme->bright, hero->air_jump ? "▲" : "·");
    status_pips(line, U"▶·", hero->dashes, AIR_DASHES,
                drawing->actors->of[jumper_ink(hero->dashes)]);
}

static void add_solo_status(const Drawing *drawing, StatusLine *line)
{
    const Jumper *jumper = drawing->jumper;
    const Play *play = drawing->play;
    const Colour *inks = drawing->actors->of;
    status_text(line, theme->soft, number_stage(jumper, (char[FORMAT_SIZE]){0}));
    if (has_lives(jumper)) {
        status_text(line, inks['1'], FORMAT("♥%d", jumper->lives));
        status_text(line, theme->gold, FORMAT("●%02d", jumper->coins % COINS_FOR_A_LIFE));
        status_pips(line, U"▼▽", min(play->carrots, 1), min(drawing->level->counts[KIND_CARROT], 1),
                    inks['O']);
    }
    add_moves(drawing, &play->hero, line);
    status_pips(line, U"○○", play->bubbles, play->bubbles, inks['8']);
    if (keys_held(play) > 0)
        status_text(line, theme->gold, FORMAT(_("KEY %d"), keys_held(play)));
    if (jumper->phase != PHASE_ENDING) {
        status_text(line, theme->soft, "");
        add_stopwatch(jumper, line);
    }
    line->side = ALIGN_RIGHT;
    if (!has_lives(jumper)) {
        status_figure(line, _("GOLD"), INK_GOLD,
                      time_text(drawing->level->par * TICKS_PER_SECOND, (char[FORMAT_SIZE]){0}));
        if (drawing->view->best > 0)
            status_figure(line, drawing->view->ghost ? _("GHOST") : _("BEST"), theme->soft,
                          game_time_text(drawing->view->best, (char[FORMAT_SIZE]){0}));
        return;
    }
    if (drawing->level->camera == CAMERA_FREE)
        add_clock(drawing, line);
    status_figure(line, _("BEST"), theme->soft,
                  FORMAT("%06u", view_best(drawing->view, jumper->score)));
    status_figure(line, _("SCORE"), theme->bright, FORMAT("%06u", jumper->score));
}

static void add_racer(const Drawing *drawing, int player, StatusLine *line)
{
    const Jumper *jumper = drawing->jumper;
    int seat = player_in(drawing, player);
    bool scored =
        jumper->race.scorer == seat && drawing->effects->ages[EVENT_POINT] < TICKS_PER_SECOND;
    status_text(line, player_colour(player), FORMAT(_("%dP"), player + 1));
    status_value(line, scored ? INK_DARK : WHITE,
                 FORMAT("★%-2d", jumper->race.racers[seat].points));
    if (scored)
        status_highlight(line, player_colour(player));
    add_moves(drawing, hero_in_seat(drawing->play, seat), line);
}

static void add_race_status(const Drawing *drawing, StatusLine *line)
{
    const Play *play = drawing->play;
    add_racer(drawing, 0, line);
    line->side = ALIGN_CENTRE;
    status_text(line, theme->soft, number_stage(drawing->jumper, (char[FORMAT_SIZE]){0}));
    status_track(line, 24, max(play->hero.at.x, play->rival.at.x), drawing->level->exit.x,
                 theme->gold);
    line->side = ALIGN_RIGHT;
    add_racer(drawing, 1, line);
}

void jumper_draw_status(const Drawing *drawing)
{
    StatusLine line = {0};
    if (drawing->play->racing)
        add_race_status(drawing, &line);
    else
        add_solo_status(drawing, &line);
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
                                                     N_("CLOCK KEEP"), N_("WINDY HEIGHTS"),
                                                     N_("CARROT MOON")};
    static const char *const rules[] = {
        [CAMERA_FORWARD] = N_("FORWARD ONLY: what scrolls away is gone"),
        [CAMERA_LIMITED] = N_("LIMITED RETURN: the dark follows you"),
        [CAMERA_FREE] = N_("FREE RETURN: go anywhere, but beat the clock"),
        [CAMERA_SCROLLING] = N_("NO WAITING: keep ahead of the storm"),
    };
    const Jumper *jumper = drawing->jumper;
    const Level *level = drawing->level;
    const char *name =
        FORMAT("%s  %s", number_stage(jumper, (char[FORMAT_SIZE]){0}), _(level->name));
    if (jumper_opens_world(jumper))
        announce(drawing, notice_ticks(jumper->ticks, WORLD_CARD_TICKS), _(lands[level->scenery]),
                 level->secret && jumper->setup.mode == MODE_ADVENTURE
                     ? _("You found every carrot. One level is left.")
                     : _(rules[level->camera]),
                 name);
    else
        announce(drawing, notice_ticks(jumper->ticks, LEVEL_CARD_TICKS), NULL, name, NULL);
    jumper_draw_heroes(drawing); // he may jump that high
}

// How to return to the flag, for a player who is at the camera's limit or is already doing it.
static void draw_way_out(const Drawing *drawing)
{
    const Play *play = drawing->play;
    int crouched = play->hero.crouched - RECALL_SHOWN_FROM;
    bool at_limit = play->camera.limit > 0 && !play->boss.fighting &&
                    hero_box(play->hero.at).x == play->camera.limit;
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

// Its name, and the hits that it has yet to take.
static void draw_boss_name(const Drawing *drawing)
{
    static const char *const names[] = {N_("OLD TUSK"), N_("THE GLUTTON"), N_("THE CUCKOO"),
                                        N_("THE STORM OWL")};
    const Boss *boss = &drawing->play->boss;
    if (boss->act == ACT_SLEEP || boss->act == ACT_BEATEN ||
        !(boss->fighting || boss->act == ACT_ROAR))
        return;
    char *text = FORMAT("%s", _(names[drawing->level->boss.kind - KIND_TUSK]));
    for (int i = 0; i < BOSS_HITS && boss->fighting; i++)
        text_append(text, FORMAT_SIZE, i < BOSS_HITS - boss->hits ? " ♥" : " ·");
    frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
    draw_tag(drawing->frame, slot_across(LAST_ROW - 1, STAGE_COLS), WHITE, drawing->actors->of['3'],
             text);
}

// Every level's medal, over its carrot.
static void draw_shelf(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    const int world_cols = 2 * LEVELS_PER_WORLD + 2;
    int count = OPEN_LEVELS + (jumper->stage == OPEN_LEVELS);
    int cols = WORLDS * world_cols + 2 + 4 * (count - OPEN_LEVELS), left = MIDDLE_COL - cols / 2;
    if (jumper->setup.mode != MODE_ADVENTURE)
        return;
    frame_layer(drawing->frame, LAYER_SCENERY, 0,
                ease_out(-ROWS(1), 0, jumper->phase_ticks, MEDAL_DROP_TICKS));
    draw_panel(drawing->frame, grid_rect(left, SHELF_ROW, cols, 4), BORDER_ROUND, theme->gold,
               theme->night);
    for (int i = 0; i < count; i++) {
        Trophy trophy = jumper->trophies[i];
        int x = COLS(left + 2 + i / LEVELS_PER_WORLD * world_cols + i % LEVELS_PER_WORLD * 2) +
                COLS(1) / 2;
        frame_glyph(drawing->frame, x, ROWS(SHELF_ROW + 1), medal_glyphs[trophy.medal],
                    medal_colours[trophy.medal], NO_COLOUR);
        frame_glyph(drawing->frame, x, ROWS(SHELF_ROW + 2),
                    trophy.carrot        ? U'▼'
                    : i <= jumper->stage ? U'▽'
                                         : U'·',
                    trophy.carrot ? drawing->actors->of['O'] : medal_colours[MEDAL_NONE],
                    NO_COLOUR);
    }
}

// The medal comes down from behind the card.
static void draw_clear_card(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    Medal medal = jumper->medal, next = medal + (medal < MEDAL_GOLD);
    int since = jumper->phase_ticks - MEDAL_TICKS;
    int ticks = has_lives(jumper)
                    ? jumper->phase_ticks
                    : notice_ticks(jumper->phase_ticks, TRIAL_CLEARED_TICKS + MEDAL_DROP_TICKS);
    if (medal != MEDAL_NONE && since > 0 && ticks >= MEDAL_DROP_TICKS) {
        Palette palette = dyed(drawing, medal_colours[medal]);
        frame_layer(drawing->frame, LAYER_SCENERY, 0, 0);
        sprite_draw_styled(drawing->frame, drawing->art->medal, STAGE_WIDTH / 2 - PIXELS(6),
                           ease_out(ROWS(4), ROWS(8), since, MEDAL_DROP_TICKS),
                           (SpriteStyle){.palette = &palette});
    }
    char *second = has_lives(jumper) ? FORMAT(_("BONUS %d"), jumper->bonus)
                                     : FORMAT("%s", _(drawing->level->name));
    if (medal < MEDAL_GOLD)
        text_append(second, FORMAT_SIZE, "   %s",
                    FORMAT(_("%s AT %s"), _(medal_names[next]),
                           time_text(jumper_medal_seconds(drawing->level, next) * TICKS_PER_SECOND,
                                     (char[FORMAT_SIZE]){0})));
    announce(
        drawing, ticks, _("CLEAR!"),
        FORMAT("%s   %s", time_text(jumper->ticks, (char[FORMAT_SIZE]){0}), _(medal_names[medal])),
        second);
    draw_shelf(drawing);
}

static void draw_course_card(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    const Racer *first = &jumper->race.racers[player_in(drawing, 0)],
                *second = &jumper->race.racers[player_in(drawing, 1)];
    announce(drawing, notice_ticks(jumper->phase_ticks, CLEARED_TICKS),
             first->finished == second->finished ? _("DEAD HEAT")
                                                 : FORMAT(_("%dP FIRST!"), 1 + second->finished),
             FORMAT("%d : %d", first->points, second->points), NULL);
}

static void draw_ending_card(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    bool teased = jumper->setup.mode == MODE_ADVENTURE && !jumper_found_secret(jumper) &&
                  jumper->phase_ticks > ENDING_TICKS * 2 / 3;
    announce(drawing,
             notice_ticks(jumper->phase_ticks - ENDING_CARD_FROM, ENDING_TICKS - ENDING_CARD_FROM),
             jumper_found_secret(jumper) ? _("WHAT A FEAST!") : _("WELCOME HOME"),
             FORMAT(_("COINS %d   CARROTS %d   TUMBLES %d"), jumper->coins, jumper->carrots,
                    jumper->falls),
             teased
                 ? _("Find every carrot, and look to the moon")
                 : FORMAT(_("LIVES %d × %d = %d"), jumper->lives, POINTS_PER_LIFE, jumper->bonus));
    if (jumper->phase_ticks < ENDING_TICKS)
        draw_shelf(drawing);
}

static void draw_starting_card(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    bool ready = jumper->phase == PHASE_READY;
    announce(
        drawing, ready ? jumper->phase_ticks : GO_TICKS - jumper->ticks,
        ready ? _("READY") : _("GO!"),
        FORMAT("%s  %s", number_stage(jumper, (char[FORMAT_SIZE]){0}), _(drawing->level->name)),
        NULL);
}

void jumper_draw_cards(const Drawing *drawing)
{
    const Jumper *jumper = drawing->jumper;
    if (jumper->phase == PHASE_ENDING) {
        draw_ending_card(drawing);
    } else if (jumper->phase == PHASE_CLEARED) {
        (drawing->play->racing ? draw_course_card : draw_clear_card)(drawing);
    } else {
        if (drawing->play->hero.crouched < RECALL_SHOWN_FROM)
            draw_boss_name(drawing);
        if (!drawing->play->racing)
            draw_way_out(drawing);
        if (!has_lives(jumper))
            draw_starting_card(drawing);
        else if (jumper->ticks < WORLD_CARD_TICKS)
            draw_title_card(drawing);
    }
}
