#include "canvas/frame.h"

#include "base/utf8.h"

static Layer *top_layer(Frame *frame)
{
    return &frame->layers[frame->layer_count - 1];
}

void frame_clear(Frame *frame)
{
    frame->cell_count = frame->dropped = 0;
    frame->layer_count = 1;
    frame->first_window_cell = 0;
    frame->layers[0] = (Layer){.clip = WHOLE_STAGE, .window = {WHOLE_STAGE, WHOLE_STAGE, 0}};
}

void frame_layer(Frame *frame, LayerRole role, int x, int y)
{
    Layer next = *top_layer(frame);
    if (next.cell_count > 0) {
        if (frame->layer_count == FRAME_MAX_LAYERS) {
            frame->dropped++;
            return;
        }
        frame->layer_count++;
    }
    next.role = role;
    next.x = x;
    next.y = y;
    next.clip = next.window.shown;
    if (role == LAYER_BEZEL) {
        Point margin = frame->margins[next.shape];
        next.clip = (Rect){next.clip.x - margin.x, next.clip.y - margin.y,
                           next.clip.width + 2 * margin.x, next.clip.height + 2 * margin.y};
    }
    next.first_cell = frame->cell_count;
    next.cell_count = 0;
    *top_layer(frame) = next;
}

void frame_clip(Frame *frame, Rect on_stage)
{
    Layer *layer = top_layer(frame);
    layer->clip = rect_intersection(layer->clip, on_stage);
}

static inline void add_glyph(Frame *frame, Cell cell)
{
    if (rect_overlaps((Rect){cell.x, cell.y, cell.width, cell.height}, frame_visible(frame)))
        frame_add(frame, cell);
}

// Out of line, so that the usual glyph calls nothing.
__attribute__((noinline)) static void add_maybe_wide(Frame *frame, int x, int y, Glyph glyph,
                                                     Colour ink, Colour paper)
{
    add_glyph(frame, (Cell){x, y, COLS(character_columns(glyph) == 2 ? 2 : 1), ROWS(1), glyph, ink,
                            paper});
}

void frame_glyph(Frame *frame, int x, int y, Glyph glyph, Colour ink, Colour paper)
{
    if (glyph > 0x10ff && glyph < GLYPH_OCTANT && (glyph < U'─' || glyph > U'▟'))
        add_maybe_wide(frame, x, y, glyph, ink, paper);
    else if (glyph != ' ' || paper != NO_COLOUR)
        add_glyph(frame, (Cell){x, y, COLS(1), ROWS(1), glyph == ' ' ? GLYPH_RECTANGLE : glyph, ink,
                                paper});
}

void frame_glyph_sized(Frame *frame, Rect area, Glyph glyph, Colour ink, Colour paper)
{
    if (rect_overlaps(area, frame_visible(frame)))
        frame_add(frame, (Cell){area.x, area.y, (uint16_t)area.width, (uint16_t)area.height, glyph,
                                ink, paper});
}

void frame_text(Frame *frame, int x, int y, Colour ink, Colour paper, const char *text)
{
    int previous_x = x;
    while (*text) {
        uint32_t character = utf8_next(&text);
        int columns = character_columns(character);
        if (columns == 0) {
            frame_glyph(frame, previous_x, y, character, ink, NO_COLOUR);
            continue;
        }
        bool between_words =
            character == ' ' && x > previous_x && *text && *text != ' ' && text[-2] != ' ';
        frame_glyph(frame, x, y, between_words ? GLYPH_WORD_SPACE : character, ink, paper);
        previous_x = x;
        x += COLS(columns);
    }
}

void frame_rect(Frame *frame, Rect area, Colour colour)
{
    area = rect_intersection(area, frame_visible(frame));
    if (area.width > 0 && area.height > 0 && colour != NO_COLOUR)
        frame_add(frame, (Cell){area.x, area.y, (uint16_t)min(area.width, UINT16_MAX),
                                (uint16_t)min(area.height, UINT16_MAX), GLYPH_RECTANGLE, NO_COLOUR,
                                colour});
}

void frame_fade(Frame *frame, Colour colour, int part, int whole)
{
    for (Cell *cell = frame->cells + frame->first_window_cell;
         cell < frame->cells + frame->cell_count; cell++) {
        if (cell->ink != NO_COLOUR)
            cell->ink = colour_mix(cell->ink, colour, part, whole);
        if (cell->paper != NO_COLOUR)
            cell->paper = colour_mix(cell->paper, colour, part, whole);
    }
}

Point window_place(Window window, Point shown)
{
    Point size = {window.shown.width, window.shown.height};
    Point at = {shown.x - window.shown.x, shown.y - window.shown.y};
    for (int turn = 0; turn < window.turns; turn++) {
        at = (Point){size.y - at.y, at.x};
        size = (Point){size.y, size.x};
    }
    return (Point){window.area.x + (int)((int64_t)at.x * window.area.width / size.x),
                   window.area.y + (int)((int64_t)at.y * window.area.height / size.y)};
}

void frame_open_window(Frame *frame, Window window)
{
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    top_layer(frame)->window = window;
    top_layer(frame)->clip = window.shown;
    frame->first_window_cell = frame->cell_count;
}

void frame_open_miniature(Frame *frame, int x, int y)
{
    frame_open_window(frame, (Window){{x, y, STAGE_WIDTH / 2, STAGE_HEIGHT / 2}, WHOLE_STAGE, 0});
    frame_rect(frame, WHOLE_STAGE, BLACK);
}

void frame_use_stage(Frame *frame, StageShape shape)
{
    frame_open_window(frame, (Window){stage_of(shape), stage_of(shape), 0});
    top_layer(frame)->shape = shape;
    frame->first_window_cell = 0;
}

void frame_close_window(Frame *frame)
{
    frame_use_stage(frame, top_layer(frame)->shape);
}

void frame_turn_over(Frame *frame, bool upside_down)
{
    frame_layer(frame, LAYER_SCENERY, 0, 0);
    top_layer(frame)->upside_down = upside_down;
}
