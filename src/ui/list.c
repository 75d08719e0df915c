#include "ui/list.h"

#include "base/utf8.h"

enum {
    WHOLE_ITEM = ROWS(3),
    LONGEST_GLIDE = 8 * WHOLE_ITEM,
    QUICK_TICKS = 7,  // between moves: a held stick repeats faster than this
    SINGLE_STEPS = 8, // before a held stick speeds up
    LEAPS_ACROSS = 30,
    OLDEST = 1 << 30,
};

List list_at(int count, int cursor)
{
    return (List){.count = count, .cursor = cursor, .glide = cursor * WHOLE_ITEM};
}

void list_jump(List *list, int cursor)
{
    list->cursor = cursor;
    list->age = 0;
}

// Leaps grow until a few dozen cross the list, and stop at its ends.
static void move(List *list, int way)
{
    list->streak = list->age <= QUICK_TICKS ? min(list->streak + 1, OLDEST) : 0;
    int leap = min(list->streak - SINGLE_STEPS, list->count / LEAPS_ACROSS);
    list_jump(list, leap > 1 ? clamp(list->cursor + way * leap, 0, list->count - 1)
                             : wrap(list->cursor + way, list->count));
}

bool list_steer(List *list, int way)
{
    int before = list->cursor;
    list->age = min(list->age + 1, OLDEST);
    if (way != 0 && list->count > 1)
        move(list, way);
    int goal = list->cursor * WHOLE_ITEM;
    int gap = clamp(goal - list->glide, -LONGEST_GLIDE, LONGEST_GLIDE);
    list->glide = goal - gap + gap / 3 + sign(gap % 3);
    return list->cursor != before;
}

static void draw_scroll_bar(const ListShape *shape, int scroll, int spare, Frame *frame)
{
    int x = COLS(shape->col + shape->cols - 1), track = shape->rows - 2;
    int thumb = clamp(track * ROWS(shape->rows) / (ROWS(shape->rows) + spare), 1, track);
    int top = lerp(0, track - thumb, scroll, spare);
    frame_layer(frame, LAYER_ACTORS, x, ROWS(shape->row));
    frame_glyph(frame, 0, 0, U'▲', scroll > 0 ? theme->bright : theme->faint, NO_COLOUR);
    for (int i = 0; i < track; i++) {
        bool held = i >= top && i < top + thumb;
        frame_glyph(frame, 0, ROWS(1 + i), held ? U'┃' : U'│', held ? shape->colour : theme->faint,
                    NO_COLOUR);
    }
    frame_glyph(frame, 0, ROWS(1 + track), U'▼', scroll < spare ? theme->bright : theme->faint,
                NO_COLOUR);
}

ListView list_draw(const List *list, ListShape shape, Frame *frame)
{
    int height = ROWS(shape.item_rows), shown = shape.rows / shape.item_rows;
    int spare = list->count * height - ROWS(shape.rows);
    int glide = (int)((int64_t)list->glide * height / WHOLE_ITEM);
    int scroll = spare > 0       ? clamp(glide - (shown - 1) / 2 * height, 0, spare)
                 : shape.centred ? spare / 2 / ROWS(1) * ROWS(1)
                                 : 0;
    if (spare > 0)
        draw_scroll_bar(&shape, scroll, spare, frame);

    // Big letters leave a gap below them, which their highlight shares out.
    int lift = shape.highlight_rows > 1 ? PIXELS(1) : 0;
    Rect window = grid_rect(shape.col, shape.row, shape.cols - (spare > 0), shape.rows);
    window.y -= lift;
    frame_layer(frame, LAYER_SCENERY, 0, ROWS(shape.row) - scroll);
    frame_clip(frame, window);
    if (list->count > 0)
        frame_rect(frame, (Rect){window.x, glide - lift, window.width, ROWS(shape.highlight_rows)},
                   colour_mix(theme->night, shape.colour, 1, 3));
    frame_layer(frame, LAYER_ACTORS, 0, ROWS(shape.row) - scroll);
    frame_clip(frame, window);
    int end = (scroll + ROWS(shape.rows) + height - 1) / height;
    return (ListView){list, shape, max(0, scroll / height), min(end, list->count)};
}

Slot list_slot(const ListView *view, int item)
{
    return slot_from(view->shape.col + 1, item * view->shape.item_rows, view->shape.cols - 2);
}

void list_draw_item(const ListView *view, int item, Colour ink, const char *title,
                    const char *value, Frame *frame)
{
    bool chosen = item == view->list->cursor;
    unsigned age = chosen ? (unsigned)view->list->age : 0;
    Slot slot = list_slot(view, item);
    if (chosen)
        label(frame, slot_from(slot.col - 1, slot.row, 1), view->shape.colour, "▶");
    slot = slot_from(slot.col + 1, slot.row, slot.cols - 1);
    if (value && view->shape.item_rows > 1 &&
        utf8_columns(title) + utf8_columns(value) >= slot.cols) {
        label_aged(frame, slot_before(slot.col + slot.cols, slot.row + 1, slot.cols),
                   chosen ? WHITE : theme->gold, value, age);
    } else if (value) {
        int cols =
            min(utf8_columns(value), max(slot.cols * 2 / 3, slot.cols - 1 - utf8_columns(title)));
        label_aged(frame, slot_before(slot.col + slot.cols, slot.row, cols),
                   chosen ? WHITE : theme->gold, value, age);
        slot.cols -= cols + 1;
    }
    label_aged(frame, slot, chosen ? WHITE : ink, title, age);
}

void list_draw_setting(const ListView *view, int item, const char *title, const char *value,
                       Frame *frame)
{
    list_draw_item(view, item, theme->bright, title,
                   FORMAT(item == view->list->cursor ? "◀ %s ▶" : "%s  ", value), frame);
}
