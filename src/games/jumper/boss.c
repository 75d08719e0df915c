// The bosses. Each of a fight's rounds is a list of acts that ends with the boss dazed, and is
// repeated until the hero hits it then. Every attack is aimed at him, and shown before it comes.
#include "games/jumper/play.h"

enum {
    MOST_ACTS = 12,
    HIT_POINTS = 500,
    DEFEAT_POINTS = 3000,
    BOSS_WIDTH = PIXELS(18),
    BOSS_HEIGHT = PIXELS(12),
    MARGIN = PIXELS(14), // from its middle to the side of the arena
    ENTRY = 3 * TILE,
    FLING_SPEED = 330,
    CHARGE_SPEED = 150,
    FLIGHT_SPEED = 120,
    SWOOP_SPEED = 200,
    FEATHER_SPEED = 110,
    COG_SPEED = 64,
    HASTE = 14, // added to its speeds with each hit
    LEAP_TICKS = 64,
    LEAP_HEIGHT = PIXELS(44),
    AIM_TICKS = 56,
    AIM_FIXED_FROM = 30,
    PERCH_OFFSET = 6 * TILE,
    HOVER_HEIGHT = PIXELS(36), // of its foot, below the top of the screen
    CRAWL_SPEED = 96,
    CHOMP_TICKS = 64,
    CHASE_GAP = 5 * TILE, // it is never further behind
    ROCKFALL_TICKS = 4 * CHOMP_TICKS,
    ROCKFALL_LEAD = 11 * TILE, // it comes down just behind one who never slows
};

static const Act rounds[][BOSS_HITS][MOST_ACTS] = {
    [KIND_TUSK] =
        {
            {ACT_GLARE, ACT_RAM, ACT_DAZED},
            {ACT_GLARE, ACT_CHARGE, ACT_GLARE, ACT_RAM, ACT_DAZED},
            {ACT_GLARE, ACT_LEAP, ACT_GLARE, ACT_RAM, ACT_DAZED},
            {ACT_GLARE, ACT_LEAP, ACT_GLARE, ACT_CHARGE, ACT_GLARE, ACT_LEAP, ACT_GLARE, ACT_RAM,
             ACT_DAZED},
        },
    [KIND_GLUTTON] = {{ACT_CRAWL}},
    [KIND_CUCKOO] =
        {
            {ACT_AIM, ACT_SWOOP, ACT_PERCH, ACT_DAZED},
            {ACT_BOMB, ACT_AIM, ACT_SWOOP, ACT_PERCH, ACT_DAZED},
            {ACT_BOMB, ACT_AIM, ACT_SWOOP, ACT_RISE, ACT_AIM, ACT_SWOOP, ACT_PERCH, ACT_DAZED},
            {ACT_BOMB, ACT_AIM, ACT_SWOOP, ACT_RISE, ACT_BOMB, ACT_AIM, ACT_SWOOP, ACT_PERCH,
             ACT_DAZED},
        },
    [KIND_OWL] =
        {
            {ACT_FEATHERS, ACT_LIGHTNING, ACT_PERCH, ACT_DAZED},
            {ACT_GUST, ACT_LIGHTNING, ACT_AIM, ACT_SWOOP, ACT_PERCH, ACT_DAZED},
            {ACT_FEATHERS, ACT_GUST, ACT_AIM, ACT_SWOOP, ACT_LIGHTNING, ACT_PERCH, ACT_DAZED},
            {ACT_LIGHTNING, ACT_GUST, ACT_FEATHERS, ACT_AIM, ACT_SWOOP, ACT_LIGHTNING, ACT_PERCH,
             ACT_DAZED},
        },
};

void jumper_boss_reset(Play *play)
{
    int hits = play->boss.hits;
    play->boss = (Boss){play->level->boss.home, .act = hits < BOSS_HITS ? ACT_SLEEP : ACT_BEATEN,
                        .facing = -1, .ticks = hits < BOSS_HITS ? 0 : LONG_AGO, .hits = hits};
}

static void begin(Boss *boss, Act act)
{
    boss->act = act;
    boss->ticks = 0;
    boss->from = boss->to = boss->at;
}

static void face_hero(Play *play)
{
    play->boss.facing = play->hero.at.x < play->boss.at.x ? -1 : 1;
}

static int within_arena(const Play *play, int x)
{
    const Lair *lair = &play->level->boss;
    return clamp(x, lair->left + MARGIN, lair->right - MARGIN);
}

// The step of that length along the line from one place to another.
static Point heading(Point from, Point to, int speed)
{
    int64_t x = to.x - from.x, y = to.y - from.y, length = max(1, square_root(x * x + y * y));
    return length <= speed ? (Point){(int)x, (int)y}
                           : (Point){(int)(x * speed / length), (int)(y * speed / length)};
}

// True once it is there.
static bool move_to(Boss *boss, Point goal, int speed)
{
    Point step = heading(boss->at, goal, speed + boss->hits * HASTE);
    boss->at = (Point){boss->at.x + step.x, boss->at.y + step.y};
    boss->facing = step.x != 0 ? sign(step.x) : boss->facing;
    return boss->at.x == goal.x && boss->at.y == goal.y;
}

static void drop_rock(Play *play, int x)
{
    jumper_shoot(
        play,
        (Shot){{x, play->camera.at.y + ROWS(1) + PIXELS(3)}, .kind = SHOT_ROCK, .from_boss = true});
}

// Each act is given every tick, and says when it is over.

static bool slumber(Play *play, Events *events)
{
    const Lair *lair = &play->level->boss;
    (void)events;
    if (lair->kind == KIND_GLUTTON) {
        play->boss.at = (Point){play->hero.at.x - 2 * CHASE_GAP, play->hero.at.y};
        return play->hero.at.x >= lair->home.x;
    }
    if (lair->kind == KIND_OWL && !play->boss.fighting) // she comes out to meet him
        play->boss.at = (Point){play->camera.at.x + STAGE_WIDTH + 2 * MARGIN, play->camera.at.y};
    return play->boss.fighting || lair->kind == KIND_OWL;
}

// The owl keeps to the right of the screen, wherever that is.
static void hover(Play *play)
{
    Boss *boss = &play->boss;
    Point post = {play->camera.at.x + STAGE_WIDTH - MARGIN - TILE,
                  play->camera.at.y + HOVER_HEIGHT + 2 * sine(play->clock * 2)};
    boss->at.x += play->camera.pace * !boss->fighting;
    move_to(boss, post, FLIGHT_SPEED);
    boss->facing = -1;
}

static bool roar(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    if (boss->ticks == 1)
        event_add(events, EVENT_ROAR, boss->at);
    if (play->level->boss.kind == KIND_OWL)
        hover(play);
    if (play->level->boss.kind == KIND_GLUTTON)
        boss->at.x += (play->hero.at.x - CHASE_GAP - boss->at.x) / 16 *
                      (boss->at.x < play->hero.at.x - CHASE_GAP);
    return boss->ticks >= 80;
}

static bool glare(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    if (boss->ticks == 1) {
        face_hero(play);
        event_add(events, EVENT_NOTICE, boss->at);
    }
    return boss->ticks >= 54 - 4 * boss->hits;
}

static bool charge(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    (void)events;
    int beyond = boss->act == ACT_RAM ? STAGE_WIDTH : 5 * TILE;
    if (boss->ticks == 1)
        boss->to.x = within_arena(play, play->hero.at.x + boss->facing * beyond);
    return move_to(boss, boss->to, CHARGE_SPEED);
}

// The crash shakes things down from overhead.
static bool ram(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    if (!charge(play, events))
        return false;
    event_add(events, EVENT_CRASH, (Point){boss->at.x + boss->facing * MARGIN, boss->at.y});
    for (int i = -(boss->hits / 2); i <= boss->hits / 2; i++)
        drop_rock(play, play->hero.at.x + i * 4 * TILE);
    return true;
}

static bool leap(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    if (boss->ticks == 1) {
        face_hero(play);
        boss->to.x = within_arena(play, play->hero.at.x);
    }
    int height = LEAP_HEIGHT * sine(boss->ticks * FULL_TURN / 2 / LEAP_TICKS) / SINE_ONE;
    boss->at =
        (Point){lerp(boss->from.x, boss->to.x, boss->ticks, LEAP_TICKS), boss->to.y - height};
    if (boss->ticks == LEAP_TICKS)
        event_add(events, EVENT_CRASH, boss->at);
    return boss->ticks == LEAP_TICKS;
}

// It surges with each bite, and stops for one who is in a bubble.
static bool crawl(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    const Hero *hero = &play->hero;
    int surge = CRAWL_SPEED * sine(boss->ticks % CHOMP_TICKS * FULL_TURN / CHOMP_TICKS) / SINE_ONE;
    boss->at.x += hero->grace > 0 ? -CRAWL_SPEED / 3 : CRAWL_SPEED + surge / 2;
    boss->at.x += max(0, hero->at.x - CHASE_GAP - boss->at.x) / 4;
    boss->at.y += (hero->at.y - boss->at.y) / 12;
    if (boss->ticks == ROCKFALL_TICKS / 2) {
        event_add(events, EVENT_CRASH, boss->at);
        drop_rock(play, hero->at.x + ROCKFALL_LEAD);
    }
    return boss->ticks == ROCKFALL_TICKS;
}

// She crosses to the far side, and lets fall cogs that bounce towards him.
static bool bomb(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    const Lair *lair = &play->level->boss;
    if (boss->ticks == 1)
        boss->to =
            (Point){within_arena(play, 2 * boss->at.x > lair->left + lair->right ? 0 : INT32_MAX),
                    lair->home.y};
    if (boss->ticks % 44 == 20) {
        int way = play->hero.at.x < boss->at.x ? -1 : 1;
        jumper_shoot(play, (Shot){boss->at, (int16_t)(way * COG_SPEED), .kind = SHOT_COG,
                                  .from_boss = true});
        event_add(events, EVENT_THROW, boss->at);
    }
    return move_to(boss, boss->to, FLIGHT_SPEED - 2 * HASTE);
}

static bool rise(Play *play, Events *events)
{
    (void)events;
    return move_to(&play->boss, (Point){play->boss.at.x, play->level->boss.home.y}, FLIGHT_SPEED);
}

static bool aim(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    if (boss->ticks <= AIM_FIXED_FROM) {
        face_hero(play);
        boss->mark = (Point){play->hero.at.x, min(play->hero.at.y, play->level->boss.floor)};
    }
    if (boss->ticks == AIM_FIXED_FROM)
        event_add(events, EVENT_NOTICE, boss->at);
    return boss->ticks >= AIM_TICKS;
}

static bool swoop(Play *play, Events *events)
{
    if (!move_to(&play->boss, play->boss.mark, SWOOP_SPEED))
        return false;
    event_add(events, EVENT_CRASH, play->boss.at);
    return true;
}

static void throw_feathers(Play *play, int spread, Events *events)
{
    Point from = {play->boss.at.x, play->boss.at.y - BOSS_HEIGHT / 2};
    for (int i = -spread; i <= spread; i++) {
        Point way = heading(from, (Point){play->hero.at.x, play->hero.at.y - HERO_HEIGHT / 2},
                            FEATHER_SPEED);
        Point turned = {way.x + i * way.y * 2 / 5, way.y - i * way.x * 2 / 5};
        jumper_shoot(play, (Shot){from, (int16_t)turned.x, (int16_t)turned.y, .kind = SHOT_FEATHER,
                                  .from_boss = true});
    }
    event_add(events, EVENT_THROW, from);
}

static bool feathers(Play *play, Events *events)
{
    hover(play);
    if (play->boss.ticks % 60 == 50)
        throw_feathers(play, play->boss.hits > 0, events);
    return play->boss.ticks >= 130;
}

static bool lightning(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    (void)events;
    hover(play);
    int ahead = boss->fighting ? 0 : play->camera.pace * BOLT_WARNING_TICKS;
    if (boss->ticks % 48 == 20 && boss->ticks / 48 <= boss->hits)
        jumper_shoot(play, (Shot){{play->hero.at.x + ahead, play->hero.at.y},
                                  .kind = SHOT_BOLT,
                                  .from_boss = true});
    return boss->ticks >= 100 + 40 * boss->hits;
}

static bool gust(Play *play, Events *events)
{
    hover(play);
    if (play->boss.ticks == 1)
        event_add(events, EVENT_GUST, play->boss.at);
    if (play->boss.ticks == 70)
        throw_feathers(play, 0, events);
    return play->boss.ticks >= 140;
}

// On one side and then the other, at the height of her mark.
static bool perch(Play *play, Events *events)
{
    const Lair *lair = &play->level->boss;
    (void)events;
    int x = (lair->left + lair->right) / 2 + (play->boss.hits % 2 ? -PERCH_OFFSET : PERCH_OFFSET);
    return move_to(&play->boss, (Point){within_arena(play, x), lair->home.y}, FLIGHT_SPEED);
}

static bool dazed(Play *play, Events *events)
{
    (void)events;
    return play->boss.ticks >= (play->level->boss.kind == KIND_TUSK ? 150 : 270);
}

static bool reel(Play *play, Events *events)
{
    (void)events;
    return play->boss.ticks >= 70;
}

static void take_next_act(Play *play)
{
    Boss *boss = &play->boss;
    const Act *round = rounds[play->level->boss.kind][boss->hits];
    // On the way to her arena, the owl only harries him.
    if (round[boss->step] == ACT_SLEEP || (round[boss->step] == ACT_PERCH && !boss->fighting))
        boss->step = 0;
    if (boss->act == ACT_SLEEP)
        begin(boss, ACT_ROAR);
    else if (!boss->fighting && boss->hits > 0)
        begin(boss, ACT_FEATHERS);
    else
        begin(boss, round[boss->step++]);
}

static bool has_entered_arena(const Play *play)
{
    const Lair *lair = &play->level->boss;
    Point at = play->hero.at;
    if (play->level->camera == CAMERA_SCROLLING)
        return play->camera.at.x >= lair->left;
    return at.x >= lair->left + ENTRY * (lair->left > 0) && at.x < lair->right - HERO_WIDTH &&
           abs(at.y - lair->floor) < STAGE_HEIGHT;
}

void jumper_boss_tick(Play *play, Events *events)
{
    static bool (*const acts[ACT_COUNT])(Play *, Events *) = {
        [ACT_SLEEP] = slumber,
        [ACT_ROAR] = roar,
        [ACT_GLARE] = glare,
        [ACT_CHARGE] = charge,
        [ACT_RAM] = ram,
        [ACT_LEAP] = leap,
        [ACT_CRAWL] = crawl,
        [ACT_BOMB] = bomb,
        [ACT_RISE] = rise,
        [ACT_AIM] = aim,
        [ACT_SWOOP] = swoop,
        [ACT_FEATHERS] = feathers,
        [ACT_LIGHTNING] = lightning,
        [ACT_GUST] = gust,
        [ACT_PERCH] = perch,
        [ACT_DAZED] = dazed,
        [ACT_REEL] = reel,
    };
    Boss *boss = &play->boss;
    if (play->level->boss.kind == KIND_AIR)
        return;
    boss->ticks = min(boss->ticks + 1, LONG_AGO);
    boss->fighting = boss_bars_exit(play) && (boss->fighting || has_entered_arena(play));
    if (boss->act != ACT_BEATEN && acts[boss->act](play, events))
        take_next_act(play);
}

static void strike(Play *play, Events *events)
{
    Boss *boss = &play->boss;
    bool beaten = ++boss->hits == BOSS_HITS;
    int points = beaten ? DEFEAT_POINTS : HIT_POINTS;
    play->points += points;
    play->shot_count = 0;
    event_add_points(events, beaten ? EVENT_BOSS_DOWN : EVENT_BOSS_HIT, boss->at, points);
    begin(boss, beaten ? ACT_BEATEN : ACT_REEL);
    boss->step = 0;
    hero_refill(&play->hero);
    jumper_hero_launch(&play->hero, FLING_SPEED, true);
}

void jumper_meet_boss(Play *play, int feet_before, Events *events)
{
    const Boss *boss = &play->boss;
    const Hero *hero = &play->hero;
    if (boss->act <= ACT_ROAR || boss->act >= ACT_REEL)
        return;
    if (play->level->boss.kind == KIND_GLUTTON) {
        if (hero->at.x < boss->at.x)
            jumper_hurt(play, events);
    } else if (boss->act == ACT_DAZED) {
        bool stomps = hero->at.y > feet_before && feet_before <= boss->at.y - BOSS_HEIGHT / 3;
        Rect target = box_on(boss->at, BOSS_WIDTH + HERO_WIDTH, BOSS_HEIGHT + PIXELS(2));
        if ((stomps || hero->dash_left > 0) && rect_overlaps(hero_box(hero->at), target))
            strike(play, events);
    } else if (boss->act != ACT_PERCH &&
               rect_overlaps(hero_box(hero->at), box_on(boss->at, BOSS_WIDTH, BOSS_HEIGHT))) {
        jumper_hurt(play, events);
    }
}
