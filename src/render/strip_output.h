// Writes a strip to the buffer: each pixel once, from left to right, and none is ever read.
#pragma once

#include "render/strip.h"
#include "render/surface.h"

enum { HELD_VECTORS = 8 };

// The last quarter of each octant row is dimmed. Small screens have real scanlines, and no room.
static inline Bits scanlines_of(const Layout *layout, Box area)
{
    bool sideways = layout->rotation % 180 != 0;
    int period = (sideways ? layout->wide.pitch.x / 2 : layout->wide.pitch.y / 4) / SUBPIXELS;
    if (!layout->scanlines || period < 3)
        return 0;
    int top = area.top -
              rect_rotated(layout->wide.area, layout->width, layout->height, layout->rotation).y;
    Bits rows = 0;
    for (int y = 0; y < area.bottom - area.top; y++)
        rows |= (Bits)(wrap(top + y, period) >= period - max(1, period / 4)) << y;
    return rows;
}

static inline void dim_row(const Colour *row, int width, Colour *out)
{
    for (int x = 0; x < width; x += LANES)
        store(out + x, blend(splat(64 << 16 | 64), splat(BLACK), load(row + x)));
}

// A channel of more than 8 bits repeats its high bits in the low ones.
ALWAYS_INLINE Pixels channel_bits(Channel channel, Pixels levels)
{
    levels &= 0xff;
    return (levels << 8 | levels) >> (16 - channel.bits) << channel.shift;
}

ALWAYS_INLINE Pixels convert(PixelFormat format, Pixels colours)
{
    return channel_bits(format.red, colours >> 16) | channel_bits(format.green, colours >> 8) |
           channel_bits(format.blue, colours);
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "three bytes are a word's first three");

ALWAYS_INLINE void convert_row(PixelFormat format, const Colour *row, int width, uint8_t *out)
{
    // Spare bits are set, in case the hardware takes them for alpha.
    Pixels spare = ~convert(format, splat(WHITE));
    for (int x = 0; x < width; x += LANES) {
        Pixels pixels = convert(format, load(row + x)) | spare;
        if (format.bytes == 2) {
            ShortPixels narrowed = __builtin_convertvector(pixels, ShortPixels);
            memcpy(out + x * 2, &narrowed, sizeof narrowed);
        } else if (format.bytes == 3) {
            for (int lane = 0; lane < LANES; lane++)
                memcpy(out + (x + lane) * 3, &(uint32_t){pixels[lane]}, 4);
        } else {
            store_bytes(out + x * 4, pixels);
        }
    }
}

// Holds part of a row in registers, and stores it in each of `count` rows of the buffer.
ALWAYS_INLINE void repeat_lines(uint8_t *out, int pitch, int count, const uint8_t *row, int lines)
{
    const Line *held = (const Line *)row;
    const Line first = held[0], second = held[1 % lines], third = held[2 % lines],
               fourth = held[3 % lines];
    do {
        stream(out, &first);
        if (lines > 1)
            stream(out + CACHE_LINE, &second);
        if (lines > 2) {
            stream(out + 2 * CACHE_LINE, &third);
            stream(out + 3 * CACHE_LINE, &fourth);
        }
        out += pitch;
    } while (--count > 0);
}

ALWAYS_INLINE void repeat_row(uint8_t *out, int pitch, int count, const uint8_t *row, int size,
                              bool aligned)
{
    int done = 0;
#pragma GCC unroll 3
    for (int lines = HELD_VECTORS / LINE_VECTORS; lines > 0; lines /= 2)
        for (; HAS_VECTORS && aligned && done + lines * CACHE_LINE <= size;
             done += lines * CACHE_LINE)
            repeat_lines(out + done, pitch, count, row + done, lines);
    for (int y = 0; y < count && done < size; y++)
        memcpy(out + y * pitch + done, row + done, (size_t)(size - done));
}

// Apart from composing, so that each has the registers to itself.
__attribute__((noinline)) static void strip_write(const Strip *strip, Bits scanlines,
                                                  const Surface *target)
{
    Box area = strip->area;
    PixelFormat format = target->format;
    int width = area.right - area.left, height = area.bottom - area.top, pitch = target->pitch;
    bool native = pixel_formats_match(format, XRGB8888),
         usual = pixel_formats_match(format, RGB565);
    _Alignas(64) Colour dimmed[STRIP_PITCH], converted[STRIP_PITCH];
    const Colour *composed = strip->pixels[0];
    uint8_t *out = surface_at(target, area.left, area.top);
    bool aligned = ((uintptr_t)out | (uintptr_t)pitch) % CACHE_LINE == 0;
    int size = width * format.bytes;
    Bits stripes = scanlines ^ scanlines << 1;

    if (native && aligned && !scanlines) { // as on most screens
        for (int y = 0; y < height; y = strip->next[y])
            repeat_row(out + y * pitch, pitch, strip->next[y] - y,
                       (const uint8_t *)strip->pixels[y], size, true);
        return;
    }
    for (int y = 0, end, row_end = 0; y < height; y = end) {
        if (y == row_end) {
            composed = strip->pixels[y];
            row_end = strip->next[y];
        }
        const Colour *ready = composed;
        end = row_end;
        if (scanlines) {
            end = min(end, y + 1 + lowest_bit(stripes >> y >> 1 | (Bits)1 << MAX_BAND_HEIGHT));
            if (scanlines >> y & 1) {
                dim_row(composed, width, dimmed);
                ready = dimmed;
            }
        }
        if (usual) // with its shifts as constants
            convert_row(RGB565, ready, width, (uint8_t *)converted);
        else if (!native)
            convert_row(format, ready, width, (uint8_t *)converted);
        const uint8_t *row = (const uint8_t *)(native ? ready : converted);
        repeat_row(out + y * pitch, pitch, end - y, row, size, aligned);
    }
}
