// What the parts of the picture share.
#pragma once

#include "games/blocks/blocks.h"
#include "ui/boxes.h"

#define WELL_DARK RGB(0x0c0c1c)
#define DANGER_RED RGB(0xff4840)

enum { RIM_ROW = WELL_SHOWN - WELL_DEPTH, FLOOR_ROW = WELL_SHOWN, HINT_ROW = FLOOR_ROW + 1 };
enum { SOLO_COL = 30, LEFT_COL = 12, RIGHT_COL = 48 }; // where the wells stand
enum { SOLO_PANEL_COLS = 12, MATCH_PANEL_COLS = 10, TALL_PANEL_COLS = 8 };

// One side, and where it stands on the stage.
typedef struct {
    const Blocks *blocks;
    const BlocksArt *art;
    const GameView *view;
    const Side *side;
    const Effects *effects;
    Frame *frame;
    int seat, player;
    Window window; // on the tall stage, where its well goes
    int col;       // of the well's left edge
    int facing;    // towards the rival: 1 is right
    Colour colour;
} SideDrawing;

// Opens a layer whose origin is the well's bottom left corner, and which shakes with the well.
void blocks_well_layer(const SideDrawing *drawing, LayerRole role);
void blocks_clip_to_well(const SideDrawing *drawing);
TileStyle blocks_tiles(const SideDrawing *drawing, Colour tint, int tint_percent);

void blocks_draw_well(const SideDrawing *drawing);
void blocks_draw_stack(const SideDrawing *drawing);
void blocks_draw_piece(const SideDrawing *drawing);
void blocks_draw_callouts(const SideDrawing *drawing);
void blocks_draw_result(const SideDrawing *drawing);

// An item's picture, with the middle of its foot at (x, y).
void blocks_draw_item(const SideDrawing *drawing, Kind kind, int x, int y, bool moving);
void blocks_draw_item_in_play(const SideDrawing *drawing);
void blocks_draw_item_effects(const SideDrawing *drawing);
const char *blocks_item_hint(const SideDrawing *drawing); // or NULL

void blocks_draw_plate(const SideDrawing *drawing, Rect area, const char *title);
void blocks_draw_panels(const SideDrawing *drawing);
void blocks_draw_under_well(const SideDrawing *drawing);
bool blocks_is_computer(const SideDrawing *drawing);

void blocks_draw_legend(const void *content, const GameView *view, Slot slot, Frame *frame);

void blocks_draw_opponent(const SideDrawing *computer, int row); // its face, and what it says
void blocks_draw_ending(const SideDrawing *player);

void blocks_draw_harbour(const Blocks *blocks, const GameView *view, Frame *frame);
