#include "support/contact_sheet.h"

#include "platform/display/screenshot.h"

ContactSheet contact_sheet_new(int width, int height, int cell_width)
{
    Fonts *fonts = fonts_open();
    Layout layout = layout_fit(cell_width * STAGE_COLS, cell_width * 2 * STAGE_ROWS, SQUARE_PIXELS,
                               (ScreenOptions){0});
    return (ContactSheet){surface_new(width, height), fonts, painter_new(fonts, layout)};
}

void contact_sheet_add(const ContactSheet *sheet, const Frame *frame, int x, int y)
{
    Surface pane = sheet->surface;
    pane.pixels = surface_at(&sheet->surface, x, y);
    painter_forget(sheet->painter);
    painter_prepare(sheet->painter, frame);
    painter_paint(sheet->painter, &pane, 0);
}

const char *contact_sheet_save(ContactSheet *sheet, const char *path)
{
    const char *error = screenshot_save_surface(&sheet->surface, path);
    painter_free(sheet->painter);
    fonts_close(sheet->fonts);
    surface_free(&sheet->surface);
    return error;
}
