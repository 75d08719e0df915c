// The hunters, the bosses and all that they throw. Each shows what it is about to do.
#include "canvas/stars.h"
#include "games/jumper/draw.h"

enum { DAZED_FRAME = 2, FALL_TICKS = 90, BOLT_STEP = PIXELS(6), GUST_STREAKS = 24 };

static void draw_alarm(const Drawing *drawing, Point over)
{
    frame_glyph(drawing->frame, over.x - COLS(1) / 2, over.y - ROWS(1), '!', WHITE,
                drawing->actors->of['X']);
}

static void draw_hunter(const Drawing *drawing, const Hunter *hunter, const Lair *lair)
{
    bool alert = hunter->mood == MOOD_ALERT, busy = alert || hunter->mood == MOOD_ATTACKING;
    int step = lair->kind == KIND_SQUIRREL ? alert
               : lair->kind == KIND_WASP   ? drawing->time / 3
               : busy                      ? drawing->time / 4
                                           : lair->kind == KIND_SPIDER && drawing->time / 30 % 2;
    const Sprite *sprite = animation_frame(drawing->art->things[lair->kind], step);
    Point foot = hunter->at;
    if (lair->kind == KIND_WASP)
        foot.y += sine(drawing->time * 6) / 3;
    if (lair->kind == KIND_SPIDER)
        frame_rect(drawing->frame,
                   (Rect){foot.x - PIXELS(1) / 4, lair->home.y - TILE, PIXELS(1) / 2,
                          foot.y - lair->home.y + PIXELS(1)},
                   INK_PALE);
    draw_standing(drawing->frame, sprite, foot,
                  (SpriteStyle){.palette = drawing->actors, .flip_x = hunter->facing < 0});
    if (alert && lair->kind == KIND_SPIDER)
        draw_alarm(drawing, (Point){foot.x + TILE, foot.y});
    else if (alert)
        draw_alarm(drawing, (Point){foot.x, foot.y - PIXELS(sprite->height + 1)});
}

void jumper_draw_foes(const Drawing *drawing)
{
    const Level *level = drawing->level;
    open_world(drawing, LAYER_ACTORS);
    for (int i = 0; i < level->hunter_count; i++) {
        const Hunter *hunter = &drawing->play->hunters[i];
        if (abs(hunter->at.x - drawing->camera.x - STAGE_WIDTH / 2) < STAGE_WIDTH / 2 + 2 * TILE &&
            !prize_is_gone(drawing->play, level->lairs[i].prize))
            draw_hunter(drawing, hunter, &level->lairs[i]);
    }
}

// Its jaws close as it surges.
static void draw_glutton(const Drawing *drawing)
{
    const Boss *boss = &drawing->play->boss;
    const Sprite *head = drawing->art->things[KIND_GLUTTON].frames, *jaw = drawing->art->jaw;
    int gape = PIXELS(9) + (boss->act == ACT_ROAR ? PIXELS(7) : cosine(boss->ticks * 4) * 4);
    int tip = boss->at.x + PIXELS(2), middle = boss->at.y - HERO_HEIGHT / 2;
    int neck = tip - PIXELS(head->width);
    jumper_draw_dark(drawing, tip - PIXELS(26), RGB(0x140820));
    frame_rect(drawing->frame,
               (Rect){neck, middle - gape - PIXELS(1), PIXELS(32), 2 * gape + PIXELS(2)},
               head->palette->of['R']);
    draw_disc(drawing->frame, tip - PIXELS(24), middle + gape + PIXELS(2), 8,
              head->palette->of['p']);
    sprite_draw(drawing->frame, jaw, neck, middle + gape - PIXELS(7));
    sprite_draw(drawing->frame, head, neck, middle - gape - PIXELS(head->height - 7));
}

static void draw_gust(const Drawing *drawing)
{
    for (int i = 0; i < GUST_STREAKS; i++) {
        uint32_t luck = random_at(i, 6);
        int x = wrap((int)(luck % STAGE_WIDTH) - drawing->time % 4096 * 400, STAGE_WIDTH);
        frame_rect(drawing->frame,
                   (Rect){drawing->camera.x + x,
                          drawing->camera.y + (int)(luck / STAGE_WIDTH % STAGE_HEIGHT), PIXELS(10),
                          PIXELS(1) / 2},
                   INK_PALE);
    }
}

static void draw_intent(const Drawing *drawing, Point crown)
{
    const Boss *boss = &drawing->play->boss;
    if (boss->act == ACT_GLARE || boss->act == ACT_AIM)
        draw_alarm(drawing, crown);
    if (boss->act == ACT_AIM || boss->act == ACT_SWOOP)
        frame_text(drawing->frame, boss->mark.x - COLS(5) / 2, boss->mark.y - PIXELS(7),
                   drawing->actors->of['X'], NO_COLOUR, "▶   ◀");
    if (boss->act == ACT_GUST)
        draw_gust(drawing);
    if (boss->act == ACT_DAZED) {
        draw_dizzy_stars(drawing->frame, crown, PIXELS(10), (unsigned)drawing->time);
        frame_glyph_around(drawing->frame,
                           (Point){crown.x, crown.y - PIXELS(5) + sine(drawing->time * 6) / 2},
                           U'▼', INK_GOLD);
    }
}

void jumper_draw_boss(const Drawing *drawing)
{
    const Boss *boss = &drawing->play->boss;
    Kind kind = drawing->level->boss.kind;
    open_world(drawing, LAYER_ACTORS);
    if (kind == KIND_GLUTTON && boss->act != ACT_SLEEP)
        draw_glutton(drawing);
    if (kind == KIND_AIR || kind == KIND_GLUTTON ||
        (boss->act == ACT_BEATEN && boss->ticks > FALL_TICKS))
        return;
    bool still = kind == KIND_TUSK && (boss->act == ACT_SLEEP || boss->act == ACT_LEAP);
    int step = boss->act >= ACT_DAZED ? DAZED_FRAME : still ? 0 : drawing->time / 6 % 2;
    const Sprite *sprite = animation_frame(drawing->art->things[kind], step);
    SpriteStyle style = {
        .flip_x = boss->facing < 0, .flip_y = boss->act == ACT_BEATEN, .tint = WHITE};
    Point foot = boss->at;
    if (boss->act == ACT_BEATEN)
        foot.y += boss->ticks * (boss->ticks - 40) * 5;
    if (boss->act == ACT_REEL)
        style.tint_percent = lerp(90, 0, boss->ticks, 50);
    if ((boss->act == ACT_REEL || boss->act == ACT_ROAR) && !drawing->view->calm)
        foot.x += sine(boss->ticks * 48) / 2;
    draw_standing(drawing->frame, sprite, foot, style);
    draw_intent(drawing, (Point){foot.x, foot.y - PIXELS(sprite->height)});
}

// First a dotted line where it will strike.
static void draw_bolt(const Drawing *drawing, const Shot *bolt)
{
    for (int i = 0; i <= STAGE_HEIGHT / BOLT_STEP; i++) {
        int y = drawing->camera.y + i * BOLT_STEP,
            x = bolt->at.x + PIXELS((int)(random_at(i, bolt->at.x) % 5) - 2);
        if (bolt->age >= BOLT_WARNING_TICKS) {
            frame_rect(drawing->frame, (Rect){x - PIXELS(2), y, PIXELS(4), BOLT_STEP + PIXELS(1)},
                       INK_GOLD);
            frame_rect(drawing->frame, (Rect){x - PIXELS(1), y, PIXELS(2), BOLT_STEP + PIXELS(1)},
                       WHITE);
        } else if (i * BOLT_WARNING_TICKS / 3 <= bolt->age * STAGE_HEIGHT / BOLT_STEP) {
            frame_glyph_around(
                drawing->frame, (Point){bolt->at.x, y}, U'▼',
                colour_mix(INK_GOLD, drawing->actors->of['X'], bolt->age, BOLT_WARNING_TICKS));
        }
    }
}

void jumper_draw_shots(const Drawing *drawing)
{
    const Play *play = drawing->play;
    open_world(drawing, LAYER_ACTORS);
    for (const Shot *shot = play->shots; shot < play->shots + play->shot_count; shot++) {
        if (shot->kind == SHOT_BOLT) {
            draw_bolt(drawing, shot);
            continue;
        }
        const Sprite *sprite = animation_frame(drawing->art->shots[shot->kind], shot->age / 6);
        int tremble = shot->kind == SHOT_ROCK && shot->dy == 0 ? sine(shot->age * 56) / 3 : 0;
        draw_standing(drawing->frame, sprite,
                      (Point){shot->at.x + tremble, shot->at.y + PIXELS(sprite->height) / 2},
                      (SpriteStyle){.palette = drawing->actors, .flip_x = shot->dx > 0});
    }
}
