// Writes a strip to the buffer: each pixel once, from left to right, and none is ever read.
#pragma once

#include "render/strip.h"
#include "render/surface.h"

// The last quarter of each octant row is dimmed. Small screens have real scanlines, and no room.
static inline Bits scanlines_of(const Layout *layout, Box area)
{
    bool sideways = layout->rotation % 180 != 0;
    int period = sideways ? layout->cell_width / 2 : layout->cell_height / 4;
    int top = area.top - (sideways ? layout->stage.x : layout->stage.y);
    Bits rows = 0;
    for (int y = 0; layout->scanlines && period >= 3 && y < area.bottom - area.top; y++)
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
            memcpy(out + x * 4, &pixels, sizeof pixels);
        }
    }
}

ALWAYS_INLINE void copy_out(uint8_t *out, const uint8_t *row, size_t size)
{
    enum { LINE = 64 };
    size_t done = 0;
    for (; done + LINE <= size; done += LINE) {
#pragma GCC unroll 4
        for (size_t i = 0; i < LINE; i += sizeof(Pixels)) {
            Pixels pixels = load((const uint32_t *)(row + done + i));
            memcpy(out + done + i, &pixels, sizeof pixels);
        }
    }
    if (done < size)
        memcpy(out + done, row + done, size - done);
}

static inline void strip_write(const Strip *strip, Bits scanlines, const Surface *target)
{
    Box area = strip->area;
    PixelFormat format = target->format;
    int width = area.right - area.left, pitch = target->pitch;
    bool native = pixel_formats_match(format, XRGB8888), usual = pixel_formats_match(format, RGB565);
    _Alignas(64) Colour dimmed[STRIP_PITCH], converted[STRIP_PITCH];
    const Colour *composed = strip->pixels[0], *ready = composed;
    Bits fresh = strip->rows | (scanlines ^ scanlines << 1);
    uint8_t *out = surface_at(target, area.left, area.top);

    for (int y = 0; y < area.bottom - area.top; y++) {
        if (fresh >> y & 1) {
            ready = composed = strip->rows >> y & 1 ? strip->pixels[y] : composed;
            if (scanlines >> y & 1) {
                dim_row(composed, width, dimmed);
                ready = dimmed;
            }
            if (usual) // with its shifts as constants
                convert_row(RGB565, ready, width, (uint8_t *)converted);
            else if (!native)
                convert_row(format, ready, width, (uint8_t *)converted);
            ready = native ? ready : converted;
        }
        copy_out(out + y * pitch, (const uint8_t *)ready, (size_t)width * (size_t)format.bytes);
    }
}
