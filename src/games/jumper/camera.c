// Follows the hero, and sets how far back each world's rule lets him go.
#include "games/jumper/play.h"

enum {
    WINDOW = PIXELS(5), // how far he strays before the view answers
    LEAD = PIXELS(36),
    FEET_HEIGHT = PIXELS(64), // where the floor that he stands on comes to rest
    HEADROOM = PIXELS(24),
    LIMIT_SHOWN = PIXELS(20),
    EASE_ACROSS = 8,
    EASE_UPRIGHT = 9,
    SCROLL_DELAY = 90, // ticks, for a look round; at the start, twice that
    PAN_GRIP = PIXELS(1) / 2,
    SCROLL_PUSH = PIXELS(72), // from here on across the screen, he hurries it
    EASE_PUSH = 16,
    SCROLL_RUN_UP = PIXELS(48), // behind a flag
    PACK_PLACE = PIXELS(56),    // across the screen, of two who race side by side
    LEADER_PLACE = PIXELS(104), // the further ahead he is, the less he sees
    CHASED_PLACE = PIXELS(66),  // so that what is behind him shows
};

static int leftmost(const Play *play)
{
    int limit = play->camera.limit;
    return camera_rule(play) == CAMERA_LIMITED ? max(0, limit - LIMIT_SHOWN) : limit;
}

static int target_across(const Play *play)
{
    int x = play->hero.at.x;
    if (play->boss.fighting)
        return play->level->boss.left;
    if (play->racing)
        return max((x + play->rival.at.x) / 2 - PACK_PLACE, x - LEADER_PLACE);
    if (play->level->camera == CAMERA_SCROLLING)
        return x - SCROLL_RUN_UP;
    if (play->boss.act == ACT_CRAWL)
        return x - CHASED_PLACE;
    return play->camera.focus + play->camera.lead - STAGE_WIDTH / 2;
}

static Point target(const Play *play)
{
    const Camera *camera = &play->camera;
    const Hero *hero = &play->hero;
    int x = target_across(play);
    int y = max(0, camera->floor - FEET_HEIGHT);
    if (hero->at.y == camera->floor) // in a long fall the view runs ahead, to show the landing
        y += max(0, hero->dy) * EASE_UPRIGHT;
    y = min(y, hero->at.y - HEADROOM + min(0, hero->dy) * EASE_UPRIGHT); // and so in a climb
    return (Point){max(leftmost(play), min(x, play->level->cols * TILE - STAGE_WIDTH)),
                   min(y, play->level->rows * TILE - STAGE_HEIGHT)};
}

// As far as a scrolling camera may go for now.
static int scroll_end(const Play *play)
{
    return boss_bars_exit(play) ? play->level->boss.left : play->level->cols * TILE - STAGE_WIDTH;
}

// It waits for one who is in a bubble, and keeps up with one who runs, so that he is never blind.
static int scrolling_pace(const Play *play)
{
    const Camera *camera = &play->camera;
    bool waits = play->clock < SCROLL_DELAY * (play->flag == 0 ? 2 : 1) || play->hero.grace > 0;
    int least = waits ? 0 : play->level->speed * TILE / TICKS_PER_SECOND;
    int pushed = (play->hero.at.x - camera->at.x - SCROLL_PUSH) / EASE_PUSH;
    int room = max(0, scroll_end(play) - camera->at.x);
    return min(approach(camera->pace, max(least, pushed), 4),
               (room + EASE_ACROSS - 1) / EASE_ACROSS);
}

static void advance_limit(Play *play)
{
    Camera *camera = &play->camera;
    CameraRule rule = camera_rule(play);
    int back = play->hero.at.x - HERO_WIDTH / 2;
    if (rule == CAMERA_FREE)
        camera->limit = 0;
    else if (rule == CAMERA_LIMITED)
        camera->limit = max(camera->limit, back - RETURN_DISTANCE);
    else
        camera->limit = max(camera->limit, min(camera->at.x, back));
    camera->reach = rule == CAMERA_SCROLLING ? camera->at.x + STAGE_WIDTH : INT32_MAX;
    if (play->boss.fighting) {
        camera->limit = max(camera->limit, min(play->level->boss.left, back));
        camera->reach = max(play->level->boss.right, back + HERO_WIDTH);
    }
}

void jumper_camera_reset(Play *play)
{
    Point at = play->hero.at;
    play->camera = (Camera){.focus = at.x, .lead = LEAD / 2, .floor = at.y};
    play->camera.at = target(play);
    advance_limit(play);
}

void jumper_camera_tick(Play *play)
{
    Camera *camera = &play->camera;
    const Hero *hero = &play->hero;
    int focus = clamp(camera->focus, hero->at.x - WINDOW, hero->at.x + WINDOW);
    camera->lead = clamp(camera->lead + (focus - camera->focus) * 2 / 3, -LEAD, LEAD);
    camera->focus = focus;
    if (hero->grounded)
        camera->floor = hero->at.y;
    // A jump leaves the view where it is. Only a fall or a long climb drags it along.
    camera->floor = clamp(camera->floor, hero->at.y, hero->at.y + FEET_HEIGHT - HEADROOM);

    Point goal = target(play);
    int pace = (goal.x - camera->at.x) / EASE_ACROSS;
    if (camera_rule(play) == CAMERA_SCROLLING)
        pace = scrolling_pace(play);
    else if (play->level->boss.kind != KIND_AIR) // which moves the goal all at once
        pace = approach(camera->pace, pace, PAN_GRIP);
    camera->pace = pace;
    camera->at.x += pace;
    camera->at.y += (goal.y - camera->at.y) / EASE_UPRIGHT;
    advance_limit(play);
}
