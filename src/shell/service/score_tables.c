// The score tables, from which one score can be deleted, or all of one table's.
#include <string.h>

#include "shell/service/page.h"
#include "shell/service/question.h"

typedef struct {
    Screen screen;
    CabinetData *data;
    List list;
    ScoreTable *tables[]; // those that hold a score
} Tables;

// Its scores, a row that clears it, and the way back.
typedef struct {
    Screen screen;
    CabinetData *data;
    const ScoreTable *table;
    List list;
} Table;

static const char *describe(const Catalogue *catalogue, const ScoreTable *table,
                            char out[FORMAT_SIZE])
{
    char *rules = FORMAT("%s", table->name);
    Choice choice = catalogue_parse(catalogue, text_word(&rules));
    if (!choice.entry || choice.mode == EVERY_MODE || choice.entry->game->program)
        return table->name;
    const GameMode *mode = &choice.entry->game->modes[choice.mode];
    return text_format(out,
                       scores_rules_of(table->name) < mode->rules ? _("%s · %s · %s · old rules")
                                                                  : "%s · %s · %s",
                       _(choice.entry->title), _(mode->title), rules);
}

static Transition delete_chosen(const Question *question, const ShellInput *input,
                                ShellOutput *output)
{
    (void)input;
    ScoreTable *table = index_find(&question->data->scores.tables, question->about);
    if (question->place < table->count)
        scores_delete(table, question->place);
    else
        while (table->count > 0)
            scores_delete(table, 0);
    output->changed[STATE_SCORES] = true;
    return POP;
}

static void count_scores(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)input, (void)output;
    Table *page = self;
    int count = page->table->count + (page->table->count > 0) + 1;
    page->list = list_at(count, min(page->list.cursor, count - 1));
}

static Transition tick_table(void *self, const ShellInput *input, ShellOutput *output)
{
    Table *page = self;
    if (output_steer(output, &page->list, buttons_y(input_repeats(input))))
        return STAY;
    Transition leaving = page_leave_if_asked(&page->list, input, output);
    if (leaving.move != GO_NOWHERE || !(input_pressed(input) & CHOOSE_BUTTONS))
        return leaving;
    int place = page->list.cursor;
    bool one = place < page->table->count;
    Question question = {N_("Scores"),
                         one ? N_("Delete this score?") : N_("Clear this table?"),
                         N_("Only a backup can bring it back"),
                         .agree = delete_chosen,
                         page->data,
                         page->table->name,
                         place};
    if (one)
        text_format(question.subject, "%s  %s", page->table->scores[place].initials,
                    score_text(page->table->by_time, page->table->scores[place].points,
                               (char[FORMAT_SIZE]){0}));
    else
        text_copy(question.subject, sizeof question.subject, page->table->name);
    return PUSH(question_screen(&question));
}

static void draw_table(const void *self, const ShellView *view, Frame *frame)
{
    const Table *page = self;
    const Score *scores = page->table->scores;
    service_draw_backdrop(view, _("Scores"), frame);
    ListView list = service_draw_list(&page->list, frame);
    for (int i = list.first; i < list.end; i++) {
        if (i < page->table->count)
            list_draw_item(&list, i, theme->bright, FORMAT("%2d  %s", i + 1, scores[i].initials),
                           FORMAT("%s  ", score_text(page->table->by_time, scores[i].points,
                                                     (char[FORMAT_SIZE]){0})),
                           frame);
        else
            list_draw_item(&list, i, theme->soft,
                           i < page->list.count - 1 ? _("Clear this table") : _("Back"), NULL,
                           frame);
    }
    page_draw_footer(view, describe(&view->data->catalogue, page->table, (char[FORMAT_SIZE]){0}),
                     frame);
}

static void find_tables(void *self, const ShellInput *input, ShellOutput *output)
{
    (void)input, (void)output;
    Tables *page = self;
    int count = 0;
    for (int i = 0; i < scores_count(&page->data->scores); i++)
        if (scores_at(&page->data->scores, i)->count > 0)
            page->tables[count++] = scores_at(&page->data->scores, i);
    page->list = list_at(count + 1, min(page->list.cursor, count));
}

static Transition tick_tables(void *self, const ShellInput *input, ShellOutput *output)
{
    static const ScreenType type = {"service", tick_table, draw_table, count_scores,
                                    .patience = PAGE_PATIENCE};
    Tables *page = self;
    if (output_steer(output, &page->list, buttons_y(input_repeats(input))))
        return STAY;
    Transition leaving = page_leave_if_asked(&page->list, input, output);
    if (leaving.move != GO_NOWHERE || !(input_pressed(input) & CHOOSE_BUTTONS))
        return leaving;
    Table *table = screen_new(&type, sizeof *table);
    table->data = page->data;
    table->table = page->tables[page->list.cursor];
    output_sound(output, SOUND_SELECT);
    return PUSH(&table->screen);
}

static void draw_tables(const void *self, const ShellView *view, Frame *frame)
{
    const Tables *page = self;
    service_draw_backdrop(view, _("Scores"), frame);
    ListView list = service_draw_list(&page->list, frame);
    for (int i = list.first; i < list.end; i++) {
        if (i < page->list.count - 1)
            list_draw_item(
                &list, i, theme->bright,
                describe(&view->data->catalogue, page->tables[i], (char[FORMAT_SIZE]){0}),
                FORMAT("%d  ", page->tables[i]->count), frame);
        else
            list_draw_item(&list, i, theme->soft, _("Back"), NULL, frame);
    }
    page_draw_footer(view, page->list.count == 1 ? _("There are no scores yet") : "", frame);
}

Screen *score_tables_screen(CabinetData *data)
{
    static const ScreenType type = {"service", tick_tables, draw_tables, find_tables,
                                    .patience = PAGE_PATIENCE};
    Tables *page = screen_new(&type, sizeof *page + (size_t)scores_count(&data->scores) *
                                                        sizeof(ScoreTable *));
    page->data = data;
    return &page->screen;
}
