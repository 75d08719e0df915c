#include "render/surface.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Surface surface_new(int width, int height)
{
    return (Surface){allocate((size_t)width * (size_t)height, 4), width, height, width * 4,
                     XRGB8888};
}

void surface_free(Surface *surface)
{
    free(surface->pixels);
    *surface = (Surface){0};
}

bool pixel_format_is_native(const PixelFormat *format)
{
    return memcmp(format, &XRGB8888, sizeof *format) == 0;
}

static uint32_t channel_bits(Channel channel, uint32_t level)
{
    return (level & 0xff) * 0x101 >> (16 - channel.bits) << channel.shift;
}

void pixel_format_convert(const PixelFormat *format, const Colour *colours, int count, uint8_t *out)
{
    // Spare bits are set, in case the hardware takes them for alpha.
    uint32_t spare = ~(channel_bits(format->red, 0xff) | channel_bits(format->green, 0xff) |
                       channel_bits(format->blue, 0xff));
    uint32_t pixel = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || colours[i] != colours[i - 1])
            pixel = spare | channel_bits(format->red, colours[i] >> 16) |
                    channel_bits(format->green, colours[i] >> 8) |
                    channel_bits(format->blue, colours[i]);
        for (int byte = 0; byte < format->bytes; byte++)
            *out++ = (uint8_t)(pixel >> 8 * byte);
    }
}
