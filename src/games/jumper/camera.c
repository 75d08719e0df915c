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
};

static int leftmost(const Play *play)
{
    int limit = play->camera.limit;
    return play->level->camera == CAMERA_LIMITED ? max(0, limit - LIMIT_SHOWN) : limit;
}

static Point target(const Play *play)
{
    const Camera *camera = &play->camera;
    const Hero *hero = &play->hero;
    int x = camera->focus + camera->lead - STAGE_WIDTH / 2;
    int y = max(0, camera->floor - FEET_HEIGHT);
    if (hero->at.y == camera->floor) // in a long fall the view runs ahead, to show the landing
        y += max(0, hero->dy) * EASE_UPRIGHT;
    y = min(y, hero->at.y - HEADROOM + min(0, hero->dy) * EASE_UPRIGHT); // and so in a climb
    return (Point){max(leftmost(play), min(x, play->level->cols * TILE - STAGE_WIDTH)),
                   min(y, play->level->rows * TILE - STAGE_HEIGHT)};
}

static void advance_limit(Play *play)
{
    Camera *camera = &play->camera;
    int back = play->hero.at.x - HERO_WIDTH / 2;
    if (play->level->camera == CAMERA_FORWARD)
        camera->limit = max(camera->limit, min(camera->at.x, back));
    else if (play->level->camera == CAMERA_LIMITED)
        camera->limit = max(camera->limit, back - RETURN_DISTANCE);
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
    camera->at.x += (goal.x - camera->at.x) / EASE_ACROSS;
    camera->at.y += (goal.y - camera->at.y) / EASE_UPRIGHT;
    advance_limit(play);
}
