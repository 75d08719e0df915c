// The field as a console program would show it: two characters to a tile, in the theme's colours.
#include "games/snake/snake.h"

typedef struct {
    const char *text;
    Colour ink, paper;
} Marks;

static void put(Frame *frame, int tile, Marks marks)
{
    Point middle = snake_lettering_place(frame, tile_middle(tile));
    frame_text(frame, middle.x - TILE / 2, middle.y - TILE / 2, marks.ink, marks.paper, marks.text);
}

static Colour dimmed(Colour colour, int sixteenths)
{
    return colour_mix(BLACK, colour, sixteenths, 16);
}

static Marks feature_marks(const SnakeGame *game, const Colour *skin, const Colour *inks, int tile,
                           bool is_turned)
{
    const Field *field = &game->field;
    Feature feature = field->level->features[tile];
    int phase = snake_vent_phase(field, tile), heat = snake_ring_heat(game, tile);
    Colour gate = skin[feature == SHUT_GATE ? '2' : '1'];
    if (heat > 0)
        return heat < 100 ? (Marks){"!!", dimmed(skin['Y'], heat / 4), NO_COLOUR}
                          : (Marks){"XX", skin['R'], dimmed(skin['U'], 10)};
    if (phase >= 0)
        return phase < VENT_STEPS
                   ? (Marks){game->effects.clock / 6 % 2 ? "Ww" : "wW", skin['Y'], skin['Q']}
                   : (Marks){"^^", colour_mix(inks['y'], skin['Z'], phase - VENT_PERIOD + 8, 7),
                             NO_COLOUR};
    switch (feature) {
    case SAND:
        return (Marks){"::", RGB(0xc8a060), RGB(0x382810)};
    case ICE:
        return (Marks){"//", RGB(0x78a8d0), RGB(0x142c48)};
    case SWITCH:
        return (Marks){field->gates_swapped ? "o/" : "\\o", BLACK, skin['Y']};
    case SHUT_GATE:
    case OPEN_GATE:
        return gate_is_shut(feature, field->gates_swapped) ? (Marks){"##", gate, dimmed(gate, 5)}
                                                           : (Marks){"..", gate, NO_COLOUR};
    case PLAIN:
        return (Marks){(tile_col(tile) + tile_row(tile)) % 2 ? "" : "·", inks['i'], NO_COLOUR};
    default:
        return (Marks){(feature == TRACK_ACROSS) != is_turned ? "--" : "¦", inks['j'], NO_COLOUR};
    }
}

static Marks ground_marks(const SnakeGame *game, const Colour *skin, int tile, bool is_turned)
{
    const Level *level = game->field.level;
    const Colour *inks = game->content->themes[level->theme].palette->of;
    uint32_t luck = random_at(tile, level->floor_count);
    bool crest = sine(tile_col(tile) * 24 + tile_row(tile) * 56 -
                      (int)(game->effects.clock / 12 % 16) * 16) > 0;
    switch (level->ground[tile]) {
    case WALL:
        return (Marks){"==", inks[luck % 4 ? 'l' : 'x'], dimmed(inks['m'], 13)};
    case WATER:
        return (Marks){"~~", crest ? inks['r'] : colour_mix(inks['q'], inks['r'], 1, 3),
                       dimmed(inks['q'], 7)};
    case TREE:
        return (Marks){"{}", inks['B'], dimmed(inks['A'], 7)};
    case FLOOR:
        return feature_marks(game, skin, inks, tile, is_turned);
    default:
        return (Marks){luck % 5   ? ""
                       : luck % 3 ? ",\""
                                  : "*",
                       luck % 3 ? inks['p'] : dimmed(inks['a'], 9), NO_COLOUR};
    }
}

// The letters stay with their tiles, so the snake writes them as it goes.
static void draw_snake(const SnakeGame *game, int seat, const GameView *view, Frame *frame)
{
    static const char *const heads[DIRECTION_COUNT] = {":>", "\\/", "<:", "/\\"};
    static const char *const names[PLAYERS] = {"SNAKE", "RIVAL"};
    const Snake *snake = &game->field.snakes[seat];
    const Palette *waved =
        snake->crashed ? game->content->crashed_skin : game->content->winning_skin;
    int wave = snake_wave_reach(game, snake);
    for (int i = snake->length - 1; i >= 0; i--) {
        const Colour *skin = (i < wave ? waved : skin_of(game, view, seat))->of;
        Segment segment = segment_at(snake, i);
        char capital = names[seat][(snake->head - (unsigned)i) % 5],
             small = (char)(capital - 'A' + 'a');
        Marks marks = {(char[]){(char)(i + 2 < snake->length ? capital : small), small, '\0'},
                       colour_mix(skin['L'], skin['B'], i, 12),
                       colour_mix(dimmed(skin['D'], 11), dimmed(skin['D'], 5), i, 24)};
        if (i == 0)
            marks =
                (Marks){snake->crashed ? "xx" : heads[snake_seen_as(frame, next_heading_of(snake))],
                        skin['K'], skin['B']};
        else if (segment.meal != MEAL_NONE)
            marks = (Marks){"()", WHITE, skin['D']};
        put(frame, segment.tile, marks);
    }
}

void snake_draw_in_characters(const SnakeGame *game, const GameView *view, Point shake,
                              Frame *frame)
{
    const Field *field = &game->field;
    const Level *level = field->level;
    const Colour *skin = skin_of(game, view, 0)->of;
    snake_enter_board(frame);
    frame_layer(frame, LAYER_SCENERY, shake.x, shake.y);
    frame_rect(frame, WHOLE_STAGE, dimmed(game->content->themes[level->theme].palette->of['o'], 8));
    snake_enter_lettering(frame, shake);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (!field->taken[tile])
            put(frame, tile, ground_marks(game, skin, tile, frame_is_tall(frame)));
    for (int i = 0; i < MAX_PORTAL_PAIRS * 2; i++)
        if (level->portals[i / 2][i % 2] != NO_TILE)
            put(frame, level->portals[i / 2][i % 2],
                (Marks){FORMAT("%c%c", 'A' + i / 2, 'a' + i / 2), BLACK, skin['1' + i / 2]});
    for (int i = 0; i < level->track_count; i++)
        put(frame, field->hedgehogs[i].tile,
            (Marks){field->hedgehogs[i].heading < WEST ? "M>" : "<M", BLACK, skin['H']});
    if (field->apple != NO_TILE && game->phase != PHASE_CLEARED)
        put(frame, field->apple,
            (Marks){level->apples_flee && game->effects.clock / 12 % 2 ? "}{" : "()", skin['H'],
                    skin['Q']});
    if (field->bonus != NO_TILE)
        put(frame, field->bonus,
            (Marks){"$$", BLACK, dimmed(skin['Y'], 6 + field->bonus_left * 10 / BONUS_STEPS)});
    for (int seat = 0; seat < field->snake_count; seat++)
        draw_snake(game, seat, view, frame);
}
