#include "ui/status_line.h"

#include "base/utf8.h"

enum { ITEM_GAP = 3, SHORTEST_GAUGE = 6, SIDES = ALIGN_RIGHT + 1 };

static StatusPart *add(StatusLine *line, StatusPartKind kind, int gap, Colour ink, const char *text)
{
    line->count = min(line->count + 1, MAX_STATUS_PARTS);
    StatusPart *part = &line->parts[line->count - 1];
    *part = (StatusPart){kind, line->side, gap, .ink = ink};
    utf8_copy_printable(part->text, sizeof part->text, text);
    part->cols = utf8_columns(part->text);
    return part;
}

void status_text(StatusLine *line, Colour ink, const char *text)
{
    add(line, PART_TEXT, ITEM_GAP, ink, text);
}

void status_figure(StatusLine *line, const char *caption, Colour ink, const char *value)
{
    add(line, PART_CAPTION, ITEM_GAP, ink, caption);
    if (value)
        status_value(line, ink, value);
}

void status_value(StatusLine *line, Colour ink, const char *text)
{
    add(line, PART_TEXT, 1, ink, text);
}

void status_pips(StatusLine *line, const char32_t *lit_unlit, int lit, int count, Colour ink)
{
    char pips[2][STATUS_TEXT_SIZE] = {0};
    for (int i = 0, used[2] = {0}; i < min(count, STATUS_TEXT_SIZE / UTF8_MAX - 1); i++)
        used[i >= lit] += utf8_encode(lit_unlit[i >= lit], pips[i >= lit] + used[i >= lit]);
    add(line, PART_TEXT, 1, ink, pips[0]);
    add(line, PART_TEXT, 0, theme->faint, pips[1]);
}

void status_gauge(StatusLine *line, int cols, int part, int whole, Colour ink)
{
    StatusPart *gauge = add(line, PART_GAUGE, 1, ink, "");
    gauge->cols = cols;
    gauge->part = part;
    gauge->whole = whole;
}

void status_track(StatusLine *line, int cols, int part, int whole, Colour ink)
{
    status_gauge(line, cols, part, whole, ink);
    line->parts[line->count - 1].kind = PART_TRACK;
}

void status_highlight(StatusLine *line, Colour paper)
{
    line->parts[line->count - 1].paper = paper;
}

StatusLine status_split_off(StatusLine *line, Align side)
{
    StatusLine taken = {0};
    int kept = 0;
    for (int i = 0; i < line->count; i++) {
        if (line->parts[i].side == side)
            taken.parts[taken.count++] = line->parts[i];
        else
            line->parts[kept++] = line->parts[i];
    }
    line->count = kept;
    return taken;
}

// Of one side, or of all for SIDES, with the gap before each part but the line's first.
static int cols_taken(const StatusLine *line, unsigned side)
{
    int cols = 0;
    for (int i = 0; i < line->count; i++)
        if (side == SIDES || line->parts[i].side == side)
            cols += line->parts[i].gap + line->parts[i].cols;
    return cols;
}

static void drop_first_gap(StatusLine *line)
{
    StatusPart *first = line->parts;
    for (int i = 1; i < line->count; i++)
        first = line->parts[i].side < first->side ? &line->parts[i] : first;
    first->gap = 0;
}

static void shrink(StatusLine *line, int cols)
{
    StatusPart *end = line->parts + line->count;
    for (int gap = ITEM_GAP - 1; gap > 0 && cols_taken(line, SIDES) > cols; gap--) {
        for (StatusPart *part = line->parts; part < end; part++) {
            part->gap = min(part->gap, gap);
            if (part->kind >= PART_GAUGE)
                part->cols =
                    clamp(part->cols + cols - cols_taken(line, SIDES), SHORTEST_GAUGE, part->cols);
        }
    }
    for (StatusPart *part = line->parts; part < end && cols_taken(line, SIDES) > cols; part++)
        if (part->kind == PART_CAPTION)
            part->cols = part->gap = 0;
    for (int over = cols_taken(line, SIDES) - cols; over > 0; over--) {
        StatusPart *longest = line->parts;
        for (StatusPart *part = line->parts; part < end; part++)
            longest = part->cols > longest->cols ? part : longest;
        longest->cols = max(0, longest->cols - 1);
    }
}

static void draw_track(const StatusPart *track, Slot slot, Frame *frame)
{
    int here = lerp(0, slot.cols - 1, track->part, track->whole);
    for (int i = 0; i < slot.cols; i++) {
        Glyph glyph = i == here ? U'▶' : i == slot.cols - 1 ? U'◆' : i < here ? U'━' : U'─';
        Colour ahead = glyph == U'◆' ? theme->alarm : theme->faint;
        frame_glyph(frame, COLS(slot.col + i), ROWS(slot.row), glyph,
                    i <= here ? track->ink : ahead, NO_COLOUR);
    }
}

static void draw_part(const StatusPart *part, Slot slot, Frame *frame)
{
    if (part->kind == PART_GAUGE) {
        draw_gauge(frame, pixel_rect(2 * slot.col, 4 * slot.row + 1, 2 * slot.cols, 2), part->part,
                   part->whole, part->ink, colour_mix(theme->night, theme->faint, 2, 3));
    } else if (part->kind == PART_TRACK) {
        draw_track(part, slot, frame);
    } else {
        frame_rect(frame, grid_rect(slot.col - 1, slot.row, slot.cols + 2, 1), part->paper);
        label(frame, slot, part->ink, part->text);
    }
}

void status_draw(StatusLine *line, Frame *frame, Slot slot, Colour paper)
{
    drop_first_gap(line);
    shrink(line, slot.cols);
    int middle = cols_taken(line, ALIGN_CENTRE);
    int right = slot.col + slot.cols - cols_taken(line, ALIGN_RIGHT);
    int next[SIDES] = {slot.col,
                       clamp(MIDDLE_COL - (middle + ITEM_GAP) / 2,
                             slot.col + cols_taken(line, ALIGN_LEFT), right - middle),
                       right};
    frame_layer(frame, paper == NO_COLOUR ? LAYER_ACTORS : LAYER_SCENERY, 0, 0);
    stage_fill_rows(frame, slot.row, 1, paper);
    for (StatusPart *part = line->parts; part < line->parts + line->count; part++) {
        if (part->kind == PART_CAPTION && paper != NO_COLOUR) // over scenery it would be lost
            part->ink = theme->soft;
        draw_part(part, slot_from(next[part->side] + part->gap, slot.row, part->cols), frame);
        next[part->side] += part->gap + part->cols;
    }
}
