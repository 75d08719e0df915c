// Bytes from a terminal, turned into the key codes of an evdev keyboard.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TYPED_NOTHING,
    TYPED_STROKE, // pressed or repeating; its release will never be told
    TYPED_DOWN,
    TYPED_UP,
    TYPED_FOCUS_LOST,
    TYPED_INTERRUPT, // kitty's protocol sends Ctrl+C and Ctrl+Z as keys
    TYPED_SUSPEND,
} TypedKind;

typedef struct {
    TypedKind kind;
    int key;
} Typed;

// A zeroed decoder is ready.
typedef struct {
    char sequence[48];
    int length;
    bool tells_releases; // the terminal speaks kitty's keyboard protocol
} KeyDecoder;

Typed key_decoder_feed(KeyDecoder *decoder, uint8_t byte);
// For when no more bytes have come: a lone Esc is the key itself.
Typed key_decoder_flush(KeyDecoder *decoder);
