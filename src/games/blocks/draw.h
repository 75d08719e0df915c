// What the parts of the picture share.
#pragma once

#include "canvas/shapes.h"
#include "games/blocks/blocks.h"
#include "ui/label.h"

#define WELL_DARK RGB(0x0c0c1c)
#define PALE RGB(0xa8b0d8)
#define GOLD RGB(0xffd040)
#define ALARM RGB(0xff4840)

enum { RIM_ROW = WELL_SHOWN - WELL_DEPTH, FLOOR_ROW = WELL_SHOWN, HINT_ROW = FLOOR_ROW + 1 };
enum { SOLO_COL = 30, LEFT_COL = 12, RIGHT_COL = 48 }; // where the wells stand

enum { SOLO_PANEL_COLS = 12, MATCH_PANEL_COLS = 10 };

// One side, and where it stands on the stage.
typedef struct {
    const Blocks *blocks;
    const BlocksArt *art;
    const GameView *view;
    const Side *side;
    const Effects *effects;
    Frame *frame;
    int seat;
    int col;    // of the well's left edge
    int facing; // towards the rival: 1 is right
    Colour colour;
} Booth;

// Opens a layer whose origin is the well's bottom left corner, and which shakes with the well.
void booth_layer(const Booth *booth, LayerRole role);
void booth_clip_to_well(const Booth *booth);
TileStyle booth_tiles(const Booth *booth, Colour tint, int tint_percent);

void booth_draw_well(const Booth *booth);
void booth_draw_stack(const Booth *booth);
void booth_draw_piece(const Booth *booth);
void booth_draw_callouts(const Booth *booth);
void booth_draw_result(const Booth *booth);

// An item's picture, with the middle of its foot at (x, y).
void booth_draw_item(const Booth *booth, Kind kind, int x, int y, bool moving);
void booth_draw_item_in_play(const Booth *booth);
void booth_draw_item_effects(const Booth *booth);
const char *booth_item_hint(const Booth *booth); // or NULL

void booth_draw_plate(const Booth *booth, Rect area, const char *title);
void booth_draw_solo_panels(const Booth *booth);
void booth_draw_match_panels(const Booth *booth);

void blocks_draw_harbour(const Blocks *blocks, Frame *frame);
