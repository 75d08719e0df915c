#include "platform/display/picture.h"

#include <png.h>
#include <stdlib.h>

#include "platform/storage/files.h"

static bool decode(png_image *image, Picture *picture)
{
    *picture = (Picture){(int)image->width, (int)image->height,
                         allocate((size_t)image->width * image->height, sizeof(uint32_t))};
    image->format = PNG_FORMAT_BGRA;
    if (png_image_finish_read(image, NULL, picture->pixels, 0, NULL))
        return true;
    free(picture->pixels);
    *picture = (Picture){0};
    return false;
}

Picture picture_read(const char *path, Problems *problems)
{
    size_t size, limit = (size_t)LARGEST_PICTURE_MIB * MEBIBYTE;
    char *bytes = file_read(path, limit, false, &size);
    png_image image = {.version = PNG_IMAGE_VERSION};
    Picture picture = {0};
    if (!bytes)
        file_report_unread(problems, path, limit);
    else if (!png_image_begin_read_from_memory(&image, bytes, size))
        problems_add(problems, path, 0, "it is not a PNG picture: save it as one");
    else if (image.width > LARGEST_PICTURE_SIDE || image.height > LARGEST_PICTURE_SIDE)
        problems_add(problems, path, 0, "it is %ux%u pixels: a picture has at most %d each way",
                     image.width, image.height, LARGEST_PICTURE_SIDE);
    else if (!decode(&image, &picture))
        problems_add(problems, path, 0, "the picture is damaged: %s", image.message);
    png_image_free(&image);
    free(bytes);
    return picture;
}
