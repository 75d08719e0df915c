// A list of any length with a cursor: it scrolls, shows that there is more, and speeds up.
#pragma once

#include "ui/label.h"

typedef struct {
    int count, cursor;
    int glide;  // where the highlight has got to, in parts of an item
    int age;    // ticks since the cursor moved
    int streak; // moves in quick succession
} List;

List list_at(int count, int cursor);
// Once a tick. `way` is -1, 0 or 1, and a single step goes round the ends. True if it moved.
bool list_steer(List *list, int way);
void list_jump(List *list, int cursor);

// Where it lies, in cells. Its scroll bar takes the last column.
typedef struct {
    int col, row, cols, rows;
    int item_rows;
    int highlight_rows; // of those
    bool centred;       // when it is too short to scroll
    Colour colour;
} ListShape;

// The items that show, which the caller draws into the layer that list_draw leaves open.
typedef struct {
    const List *list;
    ListShape shape;
    int first, end;
} ListView;

ListView list_draw(const List *list, ListShape shape, Frame *frame);
Slot list_slot(const ListView *view, int item);
// A title that is too long rolls only under the cursor. It leaves room for `value`, unless NULL,
// which goes on the item's second row if it has one and must.
void list_draw_item(const ListView *view, int item, Colour ink, const char *title,
                    const char *value, Frame *frame);
// The same, for a value that left and right change.
void list_draw_setting(const ListView *view, int item, const char *title, const char *value,
                       Frame *frame);
