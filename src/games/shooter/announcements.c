// The words that cross the field at the start of a stage, before its boss, and after it.
#include "base/text.h"
#include "base/utf8.h"
#include "games/shooter/draw.h"
#include "ui/label.h"

enum { TITLE_TICKS = 170, ALARM_TICKS = 220, SLIDE_TICKS = 20, STRIPE_COLS = 4 };

// How far to the right something on show for `length` ticks is. It slides in, and away to the left.
static int slide(const Canvas *canvas, int length)
{
    int ticks = canvas->game->act_ticks;
    return ease_out(STAGE_WIDTH, 0, ticks, SLIDE_TICKS) -
           ease_out(STAGE_WIDTH, 0, length - ticks, SLIDE_TICKS);
}

static void draw_headline(const Canvas *canvas, int length, Colour colour, const char *headline,
                          const char *caption)
{
    char padded[STAGE_COLS] = "";
    text_append(padded, sizeof padded, " %s ", caption);
    frame_layer(canvas->frame, LAYER_ACTORS, slide(canvas, length), 0);
    banner_draw_centred(canvas->frame, canvas->art->banner, STAGE_WIDTH / 2, ROWS(4),
                        (BannerStyle){1, WHITE, colour, PANEL}, headline);
    frame_layer(canvas->frame, LAYER_SCENERY, slide(canvas, length), 0);
    label_at(canvas->frame, COLS((STAGE_COLS - utf8_columns(padded)) / 2), ROWS(7), WHITE, PANEL,
             padded);
}

static void draw_alarm(const Canvas *canvas)
{
    const Shooter *game = canvas->game;
    Colour red = colour_mix(RGB(0x901818), RGB(0xff4030), canvas_pulse(canvas, 0, 100), 100);
    draw_headline(canvas, ALARM_TICKS, red, "WARNING", shooter_bosses[game->stage->boss].name);
    for (int way = -1; way <= 1; way += 2) {
        frame_layer(canvas->frame, LAYER_ACTORS, wrap(way * game->clock * 32, COLS(STRIPE_COLS)),
                    0);
        frame_clip(canvas->frame,
                   (Rect){way * slide(canvas, ALARM_TICKS), 0, STAGE_WIDTH, STAGE_HEIGHT});
        for (int col = -STRIPE_COLS; col < STAGE_COLS; col += STRIPE_COLS)
            label_at(canvas->frame, COLS(col), ROWS(way < 0 ? 2 : 9), red, NO_COLOUR, "▟█▛");
    }
}

void shooter_draw_announcement(const Canvas *canvas)
{
    const Shooter *game = canvas->game;
    char caption[32] = "";
    if (game->act == ACT_FLIGHT && game->act_ticks < TITLE_TICKS) {
        text_append(caption, sizeof caption, "STAGE %d", game->stage_number);
        draw_headline(canvas, TITLE_TICKS, RGB(0x50c8ff), game->stage->title, caption);
    } else if (game->act == ACT_BRAKING && game->act_ticks < ALARM_TICKS) {
        draw_alarm(canvas);
    } else if (game->act == ACT_CLEARED && shooter_departure(game) < 0) {
        text_append(caption, sizeof caption, "BONUS %d", shooter_clear_bonus(game));
        draw_headline(canvas, CLEARED_TICKS - DEPARTURE_TICKS, RGB(0xffc830), "STAGE CLEAR",
                      caption);
    }
}
