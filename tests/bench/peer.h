// The painter to beat: pixman, with fills for blanks and cached glyph masks.
#pragma once

#include "render/painter.h"

typedef struct Peer Peer;

Peer *peer_new(Fonts *fonts, Layout layout, const Surface buffers[PAINTER_BUFFERS]);
void peer_free(Peer *peer);
void peer_paint(Peer *peer, const Frame *frame, int buffer); // every cell
// Has a painter of ours find what changed and what is hidden, and pixman paint the rest.
void peer_compose_for(Peer *peer, Painter *painter);

// Compares `ours` with its latest picture. pixman divides coverage by 255 and we by 256, so a pixel
// may differ by two levels for each glyph that partly covers it. All others must be the same.
bool peer_agrees(const Peer *peer, int buffer, const Surface *ours);
