// The ending: the hive breaks up behind the ships, and they come home at dawn.
#include "games/shooter/draw.h"
#include "ui/notice.h"

enum { SHOCK_TICKS = 110, STAR_STRIPS = 2, FLY_PAST_TICKS = 150 };

static void draw_escort(const Drawing *drawing, Point lead, int bank)
{
    const Shooter *game = drawing->game;
    for (int seat = 0; seat < PLAYERS; seat++) {
        Ship ship = {.body = game->ships[seat].body, .bank = bank};
        ship.body.x = lead.x - PIXELS(18) * seat;
        ship.body.y = lead.y + PIXELS(12) * seat + sine(game->clock * 2 + 70 * seat);
        ship.body.dx = 1;
        if (game->ships[seat].state == SEAT_PLAYING)
            shooter_draw_ship(drawing, &ship, drawing_seat_inks(drawing, seat));
    }
}

static void draw_shock_wave(const Drawing *drawing, const Body *middle, int ticks)
{
    for (int ring = 0; ring < 5; ring++)
        drawing_ring(drawing, middle, ease_out(0, PIXELS(150 - 24 * ring), ticks, SHOCK_TICKS), 72,
                     ring * ticks / 6, U"█▓▒░·"[ticks * 5 / SHOCK_TICKS],
                     drawing -> inks -> of[(int)"Wyors"[ring]]);
    if (!drawing->view->calm && ticks < FADE_TICKS)
        frame_fade(drawing->frame, WHITE, FADE_TICKS - ticks, FADE_TICKS * 5 / 4);
}

// The pieces of the moon go on spreading after the wave has passed.
static void draw_debris(const Drawing *drawing, const Body *middle, int ticks)
{
    for (int i = 0; i < 14; i++) {
        uint32_t luck = random_at(i, 3);
        int angle = i * FULL_TURN / 14 + (int)(luck % 12);
        int reach = PIXELS(8) + square_root(ticks * 256) * (8 + (int)(luck / 16 % 24));
        drawing_sprite(drawing, animation_frame(drawing->art->enemies[BOULDER], ticks / 9 + i),
                       middle->x + cosine(angle) * reach / SINE_ONE,
                       middle->y + sine(angle) * reach / SINE_ONE, (SpriteStyle){0});
    }
}

static void draw_escape(const Drawing *drawing, Point shake, int ticks)
{
    const Scenery *space = &drawing->art->sceneries[FORGE];
    const Body middle = body_of_rect(MOON);
    draw_gradient(drawing->frame, FIELD, space->palette->of['z'], space->palette->of['y'], 8);
    for (int i = 0; i < STAR_STRIPS; i++)
        shooter_draw_strip(space, i, ticks * 14 * (1 + 3 * i), 0, drawing->frame);
    frame_layer(drawing->frame, LAYER_ACTORS, shake.x, shake.y);
    if (ticks < MOON_BURSTS)
        drawing_sprite(
            drawing,
            animation_frame(drawing->art->moon, ticks * drawing->art->moon.count / MOON_BURSTS),
            middle.x, middle.y, (SpriteStyle){0});
    else
        draw_debris(drawing, &middle, ticks - MOON_BURSTS);
    if (ticks >= MOON_BURSTS && ticks < MOON_BURSTS + SHOCK_TICKS)
        draw_shock_wave(drawing, &middle, ticks - MOON_BURSTS);
    int leaving = max(0, ticks - (HOMECOMING - 80));
    draw_escort(
        drawing,
        (Point){ease_out(middle.x, PIXELS(128), ticks, MOON_BURSTS + 40) + 2 * leaving * leaving,
                ease_out(middle.y, PIXELS(36), ticks, MOON_BURSTS)},
        ticks < MOON_BURSTS / 3 ? -8 : 0);
}

// They come down over the water, and at last climb away to begin again.
static void draw_homecoming(const Drawing *drawing, int ticks)
{
    shooter_draw_backdrop(drawing, &drawing->art->dawn, ticks * SCROLL_SPEED);
    frame_layer(drawing->frame, LAYER_ACTORS, 0, 0);
    int leaving = max(0, drawing->game->act_ticks - (ENDING_TICKS - 90));
    draw_escort(
        drawing,
        (Point){
            ease_out(-PIXELS(12), HOME_BERTH.x, ticks, 2 * FLY_PAST_TICKS) + 2 * leaving * leaving,
            ease_out(PIXELS(16), HOME_BERTH.y, ticks, 2 * FLY_PAST_TICKS) - leaving * leaving / 2},
        ticks < FLY_PAST_TICKS ? 8 : -leaving);
}

void shooter_draw_ending(const Drawing *drawing, Point shake)
{
    int ticks = drawing->game->act_ticks;
    if (ticks < HOMECOMING)
        draw_escape(drawing, shake, ticks);
    else
        draw_homecoming(drawing, ticks - HOMECOMING);
}

static void say(const Drawing *drawing, int from, int until, int row, Colour colour,
                const char *headline, const char *caption)
{
    int ticks = notice_ticks(drawing->game->act_ticks - from, until - from);
    notice_draw(drawing->frame, drawing->view->banner,
                (Notice){row, ticks, colour, false, headline, {caption}});
}

void shooter_draw_epilogue(const Drawing *drawing)
{
    say(drawing, MOON_BURSTS + 50, HOMECOMING, 17, RGB(0xff9c30), NULL, _("The hive is silent."));
    say(drawing, HOMECOMING + 50, LAST_TALLY - 200, 3, RGB(0xffc830), _("WELCOME HOME"),
        _("The harbour is safe."));
    say(drawing, LAST_TALLY - 190, LAST_TALLY, 3, RGB(0xff5844), NULL,
        _("But far out, one egg is stirring..."));
}
