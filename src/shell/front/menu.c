// The menu: games down the left, the chosen one played by its bot, its modes and its best scores.
// A group opens a menu of its own, in smaller letters.
#include "base/utf8.h"
#include "shell/decor.h"
#include "shell/front/front.h"
#include "ui/paragraph.h"

enum { LIST_ROWS = 15, BIG_ENTRY_ROWS = 3, BEST_COLS = 12 };
enum { PREVIEW_COLS = STAGE_COLS / 2 + 2, PREVIEW_ROWS = STAGE_ROWS / 2 + 2 };
enum { HEAD_START = 200 }; // ticks that a preview runs fast, to get past its quiet opening
enum { NOTICE_TICKS = 4 * TICKS_PER_SECOND };

typedef struct {
    Screen screen;
    Front *front;
    const Listing *shelf; // the line-up, or a group in it
    List list;
} Menu;

// Where its parts lie on each stage, in cells.
typedef struct {
    int notice_row;
    Point list, preview, best;
    int list_cols;
} Plan;

static const Plan *plan_for(const Frame *frame)
{
    static const Plan plans[STAGE_SHAPES] = {{6, {0, 7}, {26, 7}, {68, 7}, 26},
                                             {-3, {19, 14}, {19, -2}, {49, 14}, 30}};
    return &plans[frame_is_tall(frame)];
}

static Screen *menu_of(Front *front, const Listing *shelf);

static bool is_group(const Listing *listing)
{
    return listing->entry && listing->count > 0;
}

static const Listing *listing_at_cursor(const Menu *menu)
{
    return &menu->shelf->items[menu->list.cursor];
}

static int mode_place(const Menu *menu)
{
    const Listing *listing = listing_at_cursor(menu);
    return max(0, listing_mode_place(listing, menu->front->modes[listing->entry->place] - 1));
}

static Choice choice_at_cursor(const Menu *menu)
{
    const Listing *listing = listing_at_cursor(menu);
    return is_group(listing) ? listing_first(listing)
                             : (Choice){listing->entry, listing->modes[mode_place(menu)]};
}

static void restart_preview(const Menu *menu)
{
    front_choose(menu->front, choice_at_cursor(menu));
    front_start_demo(menu->front, choice_at_cursor(menu));
}

static void enter(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)input;
    Menu *menu = self;
    session_finish(menu->front->session, output);
    menu->list =
        list_at(menu->shelf->count, is_group(menu->shelf)
                                        ? menu->list.cursor
                                        : max(0, lineup_place(menu->shelf, menu->front->chosen)));
    restart_preview(menu);
}

static uint32_t initial_at(const Listing *shelf, int place)
{
    const char *title = shelf->items[wrap(place, shelf->count)].entry->title;
    uint32_t parts[MAX_CHARACTER_PARTS] = {0};
    character_decompose(character_capital(utf8_next(&title)), parts);
    return parts[0];
}

// The next title, either way, that is the first of a run with its initial.
static int next_initial(const Listing *shelf, int from, int way)
{
    for (int place = from + way; wrap(place, shelf->count) != from; place += way)
        if (initial_at(shelf, place) != initial_at(shelf, place - 1))
            return wrap(place, shelf->count);
    return from;
}

// True if the choice has changed.
static bool steer(Menu *menu, Buttons stick, ShellOutput *output)
{
    const Listing *listing = listing_at_cursor(menu);
    int place = mode_place(menu), across = buttons_x(stick);
    if (output_steer(output, &menu->list, buttons_y(stick)))
        return true;
    if (across && is_group(menu->shelf)) {
        list_jump(&menu->list, next_initial(menu->shelf, menu->list.cursor, across));
        output_sound(output, SOUND_MOVE);
        return true;
    }
    if (!output_step(output, &place, across, listing->mode_count))
        return false;
    front_choose(menu->front, (Choice){listing->entry, listing->modes[place]});
    return true;
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Menu *menu = self;
    Match *demo = &menu->front->demo.match;
    if (steer(menu, input_repeats(input), output))
        restart_preview(menu);
    for (int turn = 0; turn < (demo->ticks < HEAD_START ? 4 : 1); turn++)
        match_tick_by_bots(demo);
    if (game_has_ended(&demo->status))
        restart_preview(menu);

    const Listing *listing = listing_at_cursor(menu);
    if (input_pressed(input) & CHOOSE_BUTTONS) {
        output_sound(output, SOUND_SELECT);
        return PUSH(is_group(listing) ? menu_of(menu->front, listing)
                                      : card_screen(menu->front, choice_at_cursor(menu)));
    }
    if (input_pressed(input) & CANCEL_BUTTONS && is_group(menu->shelf)) {
        output_sound(output, SOUND_BACK);
        return POP;
    }
    if (input_pressed(input) & BUTTON_BACK && !input->conditions[CONDITION_SERVICE])
        output_request(output, REQUEST_QUIT, "");
    return STAY;
}

static void draw_big_entry(const ListView *list, int place, const Entry *entry,
                           const ShellView *view, Frame *frame)
{
    Slot slot = list_slot(list, place);
    BannerStyle style = banner_style(1, entry->colour);
    if (place == list->list->cursor)
        style.top = WHITE;
    else
        style = (BannerStyle){1, colour_mix(theme->night, entry->colour, 3, 5),
                              colour_mix(theme->night, entry->colour, 2, 5), .shadow = NO_COLOUR};
    if (banner_fits(frame, view->banner, slot, _(entry->title)))
        banner(frame, view->banner, slot, style, _(entry->title));
    else
        paragraph(frame, slot, 2, place == list->list->cursor ? WHITE : entry->colour,
                  _(entry->title));
}

static void draw_list(const Menu *menu, const ShellView *view, Frame *frame)
{
    bool small = is_group(menu->shelf);
    int rows = small ? 1 : BIG_ENTRY_ROWS;
    const Plan *plan = plan_for(frame);
    ListShape shape = {
        plan->list.x, plan->list.y, plan->list_cols, LIST_ROWS,
        rows,         rows,         !small,          listing_at_cursor(menu)->entry->colour};
    ListView list = list_draw(&menu->list, shape, frame);
    for (int i = list.first; i < list.end; i++) {
        const Entry *entry = menu->shelf->items[i].entry;
        if (small)
            list_draw_item(&list, i, theme->soft, entry->title, NULL, frame);
        else
            draw_big_entry(&list, i, entry, view, frame);
    }
}

// The titles, which a terminal's reader or a search cannot find in big letters; or else the place.
static void draw_whereabouts(const Menu *menu, Slot slot, Frame *frame)
{
    const Listing *shelf = menu->shelf;
    char titles[FORMAT_SIZE] = "";
    for (int i = 0; i < min(shelf->count, slot.cols); i++)
        text_append(titles, sizeof titles, "%s%s", i > 0 ? " · " : "",
                    _(shelf->items[i].entry->title));
    const Entry *named = is_group(shelf) ? shelf->entry : listing_at_cursor(menu)->entry;
    if (is_group(shelf) || utf8_columns(titles) > slot.cols)
        text_format(titles, _("%s: %d of %d"), _(named->title), menu->list.cursor + 1,
                    shelf->count);
    label(frame, slot, theme->soft, titles);
}

static void draw_fault(Frame *frame, Slot slot, const char *text)
{
    if (frame_is_tall(frame))
        draw_tags(frame, slot, theme->alarm, theme->night, text);
    else
        label(frame, slot, theme->alarm, text);
}

// One line under the logo. Faults, and a title that is too long for the logo, take turns there.
static void draw_notice(const Menu *menu, const ShellView *view, bool title_is_logo, Frame *frame)
{
    const Slot slot = slot_around(MIDDLE_COL, plan_for(frame)->notice_row, stage_cols(frame) - 2);
    if (view->offers_wizard) {
        draw_fault(frame, slot, _("Unknown button: hold it down to set up the controls"));
        return;
    }
    const char *faults[PUBLIC_WARNINGS + 1];
    char mistakes[FORMAT_SIZE];
    int problems = view->data->problems.count,
        count = dashboard_warnings(view->dashboard, PUBLIC_WARNINGS, faults);
    if (problems > 0)
        faults[count++] = text_format(
            mistakes,
            message_plural("%d problem in the set-up: hold ← and B for the service menu",
                           "%d problems in the set-up: hold ← and B for the service menu",
                           (unsigned)problems),
            problems);

    int turn = menu->screen.ticks / NOTICE_TICKS % max(1, count + !title_is_logo);
    if (turn < count)
        draw_fault(frame, slot, faults[turn]);
    else if (!title_is_logo)
        label(frame, slot, theme->gold, setting_text(&view->data->settings, SET_TITLE));
    else if (!frame_is_tall(frame) || is_group(menu->shelf))
        draw_whereabouts(menu, slot, frame);
}

static void draw_modes(const Menu *menu, Slot slot, Frame *frame)
{
    const Listing *listing = listing_at_cursor(menu);
    const Slot below = {slot.col, slot.row + 1, slot.cols, slot.align};
    if (is_group(listing)) {
        label(frame, below, theme->bright,
              FORMAT(message_plural("%d game", "%d games", (unsigned)listing->count),
                     listing->count));
        return;
    }
    const GameMode *modes = listing->entry->game->modes;
    const char *titles[MAX_MODES];
    for (int i = 0; i < listing->mode_count; i++)
        titles[i] = modes[listing->modes[i]].title;
    if (modes->title)
        draw_choices(frame, slot, titles, listing->mode_count, mode_place(menu),
                     listing->entry->colour);
    label(frame, below, theme->bright, _(modes[choice_at_cursor(menu).mode].blurb));
}

static void draw_preview(const Menu *menu, const ShellView *view, Frame *frame)
{
    const Entry *entry = listing_at_cursor(menu)->entry;
    const Point at = plan_for(frame)->preview;
    const int middle = at.x + PREVIEW_COLS / 2, below = at.y + PREVIEW_ROWS;
    draw_box(frame, grid_rect(at.x, at.y, PREVIEW_COLS, PREVIEW_ROWS), entry->colour,
             _(entry->title));
    draw_tag(frame, slot_around(middle, below - 1, PREVIEW_COLS - 2), view_pulse(view),
             theme->panel, view_start_prompt(view));
    frame_open_miniature(frame, COLS(at.x + 1), ROWS(at.y + 1));
    view_draw_match(view, &menu->front->demo.match, false, frame);
    frame_close_window(frame);
    draw_modes(menu, slot_around(middle, below, PREVIEW_COLS), frame);
}

static void draw_best(const Front *front, const ShellView *view, Frame *frame)
{
    const Program *program = front->demo.match.game->program;
    const int col = plan_for(frame)->best.x, row = plan_for(frame)->best.y, cols = BEST_COLS,
              middle = col + cols / 2;
    draw_box(frame, grid_rect(col, row, cols, PREVIEW_ROWS), theme->faint, NULL);
    draw_tag(frame, slot_around(middle, row, cols - 2), theme->gold, theme->panel,
             program ? _("Time") : _("Best"));
    if (program) {
        draw_time_bought(view, slot_around(middle, row + 2, cols - 2), program, frame);
        return;
    }
    ScoreTable table = front_demo_table(front);
    draw_score_table(frame, slot_around(middle, row + 1, cols - 2), TABLE_LENGTH, &table);
    label(frame, slot_around(middle, row + PREVIEW_ROWS - 2, cols - 2), theme->soft,
          _(difficulty_names[front->demo.usual.difficulty]));
}

static void draw_footer(const Menu *menu, const ShellView *view, Frame *frame)
{
    if (is_group(menu->shelf)) {
        view_draw_footer(view, _("↑↓ game  ←→ letter  A play  B back"),
                         _("↑↓ game  ←→ letter  Enter play  Esc back"), frame);
        return;
    }
    view_draw_footer(view,
                     settings_are_locked(&view->data->settings)
                         ? _("↑↓ game  ←→ mode  A play")
                         : _("↑↓ game  ←→ mode  A play   Wrong controls? Hold any one button"),
                     view->input->conditions[CONDITION_SERVICE]
                         ? _("↑↓ game  ←→ mode  Enter play  F2 service")
                         : _("↑↓ game  ←→ mode  Enter play  F2 service  Esc quit"),
                     frame);
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    const Menu *menu = self;
    draw_starfield(view, listing_at_cursor(menu)->entry->colour, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0);
    bool title_is_logo = frame_is_tall(frame)
                             ? draw_logo(view, LOGO_TALL_MENU, TALL_STAGE.y + PIXELS(1) / 2, frame)
                             : draw_logo(view, LOGO_WIDE_MENU, PIXELS(2), frame);
    draw_list(menu, view, frame);
    frame_layer(frame, LAYER_ACTORS, 0, 0); // over the highlight, which reaches into its row
    draw_notice(menu, view, title_is_logo, frame);
    draw_preview(menu, view, frame);
    draw_best(menu->front, view, frame);
    if (title_is_logo && !frame_is_tall(frame))
        label(frame, slot_from(1, LAST_ROW - 1, plan_for(frame)->list_cols - 1), theme->faint,
              setting_text(&view->data->settings, SET_TITLE));
    draw_footer(menu, view, frame);
}

static Screen *menu_of(Front *front, const Listing *shelf)
{
    static const ScreenType type = {"menu",
                                    tick,
                                    draw,
                                    enter,
                                    .patience = 1,
                                    .entrances =
                                        BY_SWITCH_HOLD | BY_SERVICE_BUTTON | BY_SERVICE_HOLD,
                                    .is_home = true,
                                    .has_music = true};
    Menu *menu = screen_new(&type, sizeof *menu);
    menu->front = front;
    menu->shelf = shelf;
    return &menu->screen;
}

Screen *menu_screen(Front *front)
{
    return menu_of(front, &front->lineup);
}
