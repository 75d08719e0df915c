// Which games the menu shows.
#include "catalogue/lineup.h"
#include "shell/service/page.h"

typedef enum { HIDDEN, SOME_MODES, SHOWN } Showing;

typedef struct {
    Screen screen;
    CabinetData *data;
    List list;
    struct {
        const Entry *entry;
        Showing showing;
    } rows[]; // every game and group, but not their members
} Games;

static Showing showing_of(const Listing *listing)
{
    int offered = 0;
    for (int mode = 0; listing->entry->game && mode < listing->entry->game->mode_count; mode++)
        offered += choice_is_offered((Choice){listing->entry, mode});
    return listing->mode_count < offered ? SOME_MODES : SHOWN;
}

static void take_stock(Games *games)
{
    Listing lineup =
        lineup_new(&games->data->catalogue, setting_text(&games->data->settings, SET_GAMES));
    for (int i = 0; i < games->list.count - 1; i++) {
        int place = lineup_place(&lineup, games->rows[i].entry);
        games->rows[i].showing = place < 0 ? HIDDEN : showing_of(&lineup.items[place]);
    }
    lineup_free(&lineup);
}

static void toggle(Games *games, ShellOutput *output)
{
    Setting *setting = &games->data->settings.items[SET_GAMES];
    char list[SETTING_TEXT_SIZE];
    bool changed = lineup_toggle(&games->data->catalogue, setting->text,
                                 games->rows[games->list.cursor].entry, list, sizeof list) &&
                   setting_change(setting, list);
    output->changed[STATE_SETTINGS] |= changed;
    output_sound(output, changed ? SOUND_MOVE : SOUND_REFUSE);
    take_stock(games);
}

static Transition tick(void *self, const ShellInput *input, ShellOutput *output)
{
    Games *games = self;
    if (output_steer(output, &games->list, buttons_y(input_repeats(input))))
        return STAY;
    Transition leaving = page_leave_if_asked(&games->list, input, output);
    bool used = input_pressed(input) & CHOOSE_BUTTONS || buttons_x(input_repeats(input));
    if (leaving.move == GO_NOWHERE && used && games->list.cursor < games->list.count - 1)
        toggle(games, output);
    return leaving;
}

static void draw(const void *self, const ShellView *view, Frame *frame)
{
    static const char *const showings[] = {N_("hidden"), N_("some modes"), N_("shown")};
    const Games *games = self;
    service_draw_backdrop(view, _("Games"), frame);
    ListView list = service_draw_list(&games->list, frame);
    for (int i = list.first; i < list.end; i++) {
        if (i < games->list.count - 1)
            list_draw_setting(&list, i, _(games->rows[i].entry->title),
                              _(showings[games->rows[i].showing]), frame);
        else
            list_draw_item(&list, i, theme->soft, _("Back"), NULL, frame);
    }
    page_draw_footer(view, "", frame);
}

Screen *games_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick, draw, .patience = PAGE_PATIENCE};
    int most = catalogue_count(&data->catalogue), count = 0;
    Games *games = screen_new(&type, sizeof *games + (size_t)most * sizeof *games->rows);
    for (int place = 0; place < most; place++)
        if (!catalogue_at(&data->catalogue, place)->group)
            games->rows[count++].entry = catalogue_at(&data->catalogue, place);
    games->data = data;
    games->list = list_at(count + 1, 0);
    take_stock(games);
    return &games->screen;
}
