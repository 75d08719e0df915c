// The painter to beat: pixman repaints every cell, with fills for blanks and cached glyph masks.
#pragma once

#include "render/painter.h"

typedef struct Peer Peer;

Peer *peer_new(Fonts *fonts, Layout layout, const Surface buffers[PAINTER_BUFFERS]);
void peer_free(Peer *peer);
void peer_paint(Peer *peer, const Frame *frame, int buffer);

// pixman divides coverage by 255 and we by 256, so blended pixels may differ by a few levels.
bool peer_agrees(const Surface *theirs, const Surface *ours);
