#include "games/snake/stamp.h"

#include <stdlib.h>

// Inks go on from the commonest to the rarest, so a patch may run under any that is still to come.
typedef struct {
    const Sprite *sprite;
    int waiting[INK_COUNT]; // pixels of each ink not yet laid
    bool *covered;
} Cutter;

static bool may_cover(const Cutter *cutter, int x, int y, int width, int height)
{
    for (int row = y; row < y + height; row++)
        for (int col = x; col < x + width; col++)
            if (cutter->waiting[sprite_pixel(cutter->sprite, col, row)] == 0)
                return false;
    return true;
}

static Patch grow_patch(Cutter *cutter, int x, int y, uint8_t ink)
{
    int width = 1, height = 1;
    while (may_cover(cutter, x + width, y, 1, 1))
        width++;
    while (may_cover(cutter, x, y + height, width, 1))
        height++;
    for (int row = y; row < y + height; row++)
        for (int col = x; col < x + width; col++)
            if (sprite_pixel(cutter->sprite, col, row) == ink)
                cutter->covered[row * cutter->sprite->width + col] = true;
    return (Patch){(uint8_t)x, (uint8_t)y, (uint8_t)width, (uint8_t)height, ink};
}

static uint8_t commonest_ink(const Cutter *cutter)
{
    uint8_t commonest = 0;
    for (int ink = 1; ink < INK_COUNT; ink++)
        if (cutter->waiting[ink] > cutter->waiting[commonest])
            commonest = (uint8_t)ink;
    return commonest;
}

Stamp snake_stamp_cut(Arena *arena, const Sprite *sprite)
{
    int area = sprite->width * sprite->height, count = 0;
    Patch *patches = arena_allocate(arena, (size_t)area, sizeof *patches);
    Cutter cutter = {.sprite = sprite, .covered = allocate((size_t)area, sizeof(bool))};
    for (int i = 0; i < area; i++)
        cutter.waiting[sprite->pixels[i]] += sprite->pixels[i] != 0;

    for (uint8_t ink = commonest_ink(&cutter); ink; ink = commonest_ink(&cutter)) {
        for (int i = 0; i < area; i++)
            if (sprite->pixels[i] == ink && !cutter.covered[i])
                patches[count++] = grow_patch(&cutter, i % sprite->width, i / sprite->width, ink);
        cutter.waiting[ink] = 0;
    }
    free(cutter.covered);
    return (Stamp){sprite->width, sprite->height, count, patches};
}

Rect snake_patch_area(const Stamp *stamp, int index, Pose pose)
{
    Patch patch = stamp->patches[index];
    Rect area = {patch.x * pose.dot - stamp->width * pose.dot / 2,
                 patch.y * pose.dot - stamp->height * pose.dot / 2, patch.width * pose.dot,
                 patch.height * pose.dot};
    for (Direction way = EAST; way != pose.facing; way++)
        area = (Rect){-area.y - area.height, area.x, area.height, area.width};
    area.x += pose.middle.x;
    area.y += pose.middle.y;
    return area;
}

void snake_stamp_draw(Frame *frame, const Stamp *stamp, Pose pose, const Palette *palette)
{
    for (int i = 0; i < stamp->count; i++)
        frame_rect(frame, snake_patch_area(stamp, i, pose), palette->of[stamp->patches[i].ink]);
}
