// Prints a route through a level, or fails if the search finds none.
#include "base/text.h"
#include "level_path.h"
#include "search.h"

static const char usage[] =
    "usage: find_route LEVEL.txt [without=hold|double|dash] [carrot=on] [flag=N] [width=N]\n"
    "  flag=0 is the start. A wider search (the default is 600) is slower and surer.\n";

typedef struct {
    int without, carrot, flag, width;
} Request;

static bool read_option(Request *request, char *value)
{
    static const char *const moves[] = {"nothing", "hold", "double", "dash", NULL};
    const char *name = text_field(&value, '=');
    if (!value)
        return false;
    if (text_same(name, "flag"))
        return text_to_int(value, 0, MAX_FLAGS, &request->flag);
    if (text_same(name, "carrot"))
        return (request->carrot = text_index(off_on_names, value)) >= 0;
    if (text_same(name, "width"))
        return text_to_int(value, 10, 20000, &request->width);
    request->without = text_index(moves, value);
    return text_same(name, "without") && request->without >= 0;
}

static void print_route(Route route)
{
    printf("; Written by tools/jumper/find_route: ticks, and the controls held for them.\n");
    for (int start = 0, end = 0; start < route.ticks; start = end) {
        while (end < route.ticks && route.held[end] == route.held[start])
            end++;
        printf("%d", end - start);
        for (int control = 0; control <= CONTROL_B; control++)
            if (route.held[start] >> control & 1)
                printf(" %s", control_names[control]);
        printf("\n");
    }
}

static bool solve(const char *path, const Level *level, Request request, Arena *arena)
{
    if (request.flag >= level->flag_count) {
        fprintf(stderr, "%s: there is no flag %d\n", path, request.flag);
        return false;
    }
    Play play;
    jumper_play_start(&play, level, NORMAL);
    play.flag = request.flag;
    jumper_play_respawn(&play);
    Route route = search_route(
        &play, (Quest){(Without)request.without, request.carrot, request.width}, arena);
    if (route.ticks == 0) {
        fprintf(stderr, "%s: no route found\n", path);
        return false;
    }
    print_route(route);
    fprintf(stderr, "%s: %s\n", path,
            game_time_text(hundredths_in(route.ticks), (char[FORMAT_SIZE]){0}));
    return true;
}

int main(int count, char **words)
{
    Request request = {.width = 600};
    bool understood = count >= 2;
    for (int i = 2; i < count && understood; i++)
        understood = read_option(&request, words[i]);
    if (!understood) {
        fputs(usage, stderr);
        return 2;
    }
    Arena arena = {0};
    const Level *level = level_from_path(words[1], &arena);
    bool solved = level && solve(words[1], level, request, &arena);
    arena_free(&arena);
    return solved ? 0 : 1;
}
