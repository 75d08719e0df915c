#include "catalogue/poster.h"

#include "base/random.h"
#include "canvas/stars.h"
#include "ui/paragraph.h"

enum { HORIZON = 60, SUN_RADIUS = 30, FLOOR_LINES = 7, RAYS = 9, PEAK_PIXELS = 2 };

typedef struct {
    const Game *game;
    int ticks;
} Poster;

static uint32_t luck_of(const char *name)
{
    uint32_t luck = 0;
    for (; *name; name++)
        luck = random_at((int)(luck >> 1), *name);
    return luck;
}

Colour poster_colour(const char *name)
{
    static const Colour colours[] = {RGB(0xff6890), RGB(0xff9840), RGB(0xe8d040), RGB(0x58e088),
                                     RGB(0x40d8d8), RGB(0x68a8ff), RGB(0xc088ff)};
    return colours[luck_of(name) % COUNT(colours)];
}

static void start(void *state, const GameSetup *setup)
{
    ((Poster *)state)->game = setup->content;
}

static Cues tick(void *state, const Pad pads[PLAYERS])
{
    (void)pads;
    Poster *poster = state;
    poster->ticks = (poster->ticks + 1) % (1 << 20);
    return 0;
}

static GameStatus status(const void *state)
{
    (void)state;
    return (GameStatus){.seats = {{.state = SEAT_PLAYING}}};
}

// NOLINTNEXTLINE(readability-non-const-parameter): as every game's
static Buttons bot(void *memory, const void *state, int seat)
{
    (void)memory, (void)state, (void)seat;
    return 0;
}

static void draw_sun(const Poster *poster, Frame *frame)
{
    for (int up = 0; up < SUN_RADIUS; up++) {
        int half = square_root(SUN_RADIUS * SUN_RADIUS - up * up);
        if (wrap(up + poster->ticks / 12, 5) > 0 || up > SUN_RADIUS * 2 / 3)
            frame_rect(frame, pixel_rect(STAGE_PIXELS_X / 2 - half, HORIZON - 1 - up, 2 * half, 1),
                       colour_mix(poster->game->colour, RGB(0xfff0a0), up, SUN_RADIUS));
    }
}

// Each title has a skyline of its own.
static void draw_skyline(const Poster *poster, Frame *frame)
{
    int seed = (int)(luck_of(poster->game->title) >> 1);
    for (int x = 0, width; x < STAGE_PIXELS_X; x += width) {
        uint32_t luck = random_at(x, seed);
        int from_middle = max(x - STAGE_PIXELS_X / 2, STAGE_PIXELS_X / 2 - x);
        int height = 2 + (int)(luck / 8 % (unsigned)(4 + from_middle / 3));
        width = 5 + (int)(luck % 6);
        frame_rect(frame, pixel_rect(x, HORIZON - height, width, height),
                   colour_mix(theme->night, poster->game->colour, 1, 5 + (int)(luck % 4)));
        for (int i = 0; i < height / 4; i++)
            frame_rect(frame,
                       pixel_rect(x + 1 + (int)(random_at(x, i) % (unsigned)(width - 2)),
                                  HORIZON - height + 2 + 4 * i, 1, 1),
                       theme->gold);
    }
}

static void draw_floor(const Poster *poster, Frame *frame)
{
    const int depth = STAGE_PIXELS_Y - HORIZON, whole = FLOOR_LINES * 32;
    Colour colour = poster->game->colour;
    frame_rect(frame, pixel_rect(0, HORIZON, STAGE_PIXELS_X, depth), theme->night);
    for (int y = 0; y < depth; y++)
        for (int ray = -RAYS; ray <= RAYS; ray++)
            frame_rect(frame,
                       (Rect){STAGE_WIDTH / 2 + ray * PIXELS(y + 14) * 5 / 8, PIXELS(HORIZON + y),
                              PIXELS(1), PIXELS(1)},
                       colour_mix(theme->night, colour, y + 10, 2 * depth));
    for (int line = poster->ticks % 32; line < whole; line += 32)
        frame_rect(frame,
                   (Rect){0, PIXELS(HORIZON) + PIXELS(depth) * line / whole * line / whole,
                          STAGE_WIDTH, PIXELS(1)},
                   colour_mix(theme->night, colour, line + 60, whole + 90));
}

static void draw(const void *state, const GameView *view, Frame *frame)
{
    const Poster *poster = state;
    const Game *game = poster->game;
    const Mosaic *picture = &game->program->picture;
    if (picture->cols > 0) {
        frame_rect(frame, WHOLE_STAGE, theme->night);
        mosaic_draw(
            frame, picture,
            (Point){COLS((STAGE_COLS - picture->cols) / 2), ROWS((STAGE_ROWS - picture->rows) / 2)},
            COLS(1));
        return;
    }
    draw_gradient(frame, pixel_rect(0, 0, STAGE_PIXELS_X, HORIZON), theme->night,
                  colour_mix(theme->night, game->colour, 2, 5), HORIZON / 4);
    draw_sun(poster, frame);
    draw_skyline(poster, frame);
    draw_floor(poster, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    if (banner_fits(frame, view->banner, slot_across(2, STAGE_COLS), game->title))
        banner(frame, view->banner, slot_across(2, STAGE_COLS), banner_style(2, WHITE),
               game->title);
    else
        paragraph(frame, slot_across(3, STAGE_COLS), 3, WHITE, game->title);
}

Game *poster_new(Arena *arena, const Program *program, const char *title, const char *file)
{
    static const char *const no_cues[] = {NULL};
    GameMode *mode = arena_allocate(arena, 1, sizeof *mode);
    *mode = (GameMode){"", NULL,
                       program->blurb ? program->blurb
                       : file         ? program->title
                                      : "",
                       .card = program->card};
    Game *game = arena_allocate(arena, 1, sizeof *game);
    *game = (Game){.title = title,
                   .colour = poster_colour(title),
                   .modes = mode,
                   .mode_count = 1,
                   .cue_names = no_cues,
                   .state_size = sizeof(Poster),
                   .bot_size = 1,
                   .start = start,
                   .tick = tick,
                   .status = status,
                   .draw = draw,
                   .bot = bot,
                   .program = program,
                   .file = file};
    return game;
}
