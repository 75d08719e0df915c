// Brings enemies on in formation, and pays for shooting them down.
#include "games/shooter/shooter.h"

enum {
    LEAD_COLS = 8,            // a wave forms up this far out of sight
    CHASER_LEAD = PIXELS(64), // or this far behind, which leaves a second for its warning
    SWARM_RELOAD = 240,
    ARMED_RELOAD = 70,
    WHOLE_WAVE_POINTS = 500,
    SPORES = 3,
    SPORE_SPREAD = FULL_TURN / 5,
};

static void load_gun(Shooter *game, Enemy *enemy, int ticks)
{
    int most = max(1, ticks * game->threat.reload_percent / 100);
    enemy->reload = enemy_warning(enemy) + random_below(&game->random, most);
}

// It is thrown away from the nearer rock, and falls from some way off.
static void throw_boulder(Shooter *game, Enemy *boulder)
{
    int lean = random_between(&game->random, -34, 10);
    int height = random_between(&game->random, PIXELS(6), PIXELS(40));
    boulder->heading = boulder->inverted ? WEST + lean / 2 - 8 : NORTH + lean;
    boulder->mark = boulder->inverted ? FIELD_BOTTOM : boulder->body.y - height;
}

Enemy *shooter_add_enemy(Shooter *game, EnemyKind kind, int x, int y)
{
    if (game->enemy_count == MAX_ENEMIES)
        return NULL;
    const EnemyDesign *design = &shooter_enemies[kind];
    Enemy *enemy = &game->enemies[game->enemy_count++];
    *enemy = (Enemy){
        .body = {x, y, 0, 0, PIXELS(design->width) / 2, PIXELS(design->height) / 2},
        .kind = kind,
        .wave = NO_WAVE,
        .health = design->health,
        .heading = kind == CHASER ? EAST : WEST,
        .mark = y,
        .pays = game->act == ACT_FLIGHT,
        .inverted = y < FIELD_MIDDLE && kind != LEAPER,
    };
    if (game->threat.swarms_shoot && (kind == DRONE || kind == SWOOPER))
        load_gun(game, enemy, SWARM_RELOAD);
    else if (design->reload > 0)
        load_gun(game, enemy, design->reload / (design->shots > 0 ? 2 : 6));
    if (kind == BOULDER)
        throw_boulder(game, enemy);
    return enemy;
}

static void enlist(Shooter *game, const Wave *wave, int place, Point at)
{
    int index = (int)(wave - game->stage->waves);
    if (wave->kind == CHASER)
        at.x = COLS(wave->col) - game->scroll - at.x - CHASER_LEAD;
    Enemy *enemy = shooter_add_enemy(game, wave->kind, at.x, at.y);
    game->standing[index]++;
    if (!enemy)
        return;
    enemy->wave = index;
    enemy->place = place;
    enemy->pays = true;
    if (wave->armed && enemy->reload == 0)
        load_gun(game, enemy, ARMED_RELOAD);
}

// One column of them, from the ceiling to the floor.
static void plug_gap(Shooter *game, const Wave *wave, int place, int x)
{
    const EnemyDesign *design = &shooter_enemies[wave->kind];
    int height = PIXELS(design->height), half = PIXELS(design->width) / 2;
    int along = game->scroll + x;
    Gap near = shooter_gap(game, along - half, along - half);
    Gap far = shooter_gap(game, along + half, along + half);
    int top = min(near.top, far.top) - place % 2 * height / 2;
    for (int y = top; y < max(near.bottom, far.bottom) - PIXELS(2); y += height)
        enlist(game, wave, place, (Point){x, y + height / 2});
}

static void add_member(Shooter *game, const Wave *wave, int place)
{
    const EnemyDesign *design = &shooter_enemies[wave->kind];
    int along = PIXELS(design->width + (wave->kind == WORM ? -2 : 3));
    int across = PIXELS(design->height + 2);
    int x = COLS(wave->col) - game->scroll, y = ROWS(wave->row) + ROWS(1) / 2;
    int rank = (place + 1) / 2, wing = place % 2 ? -rank : rank;
    switch (wave->formation) {
    case LINE:
        x += place * along;
        break;
    case WALL:
        y += wing * across;
        break;
    case WEDGE:
        x += rank * along;
        y += wing * across * 2 / 3;
        break;
    case PINCER:
        x += place / 2 * along;
        y = place % 2 ? 2 * FIELD_MIDDLE - y : y;
        break;
    case SCATTER:
        x += place * along * 3 / 2;
        y += random_between(&game->random, -PIXELS(26), PIXELS(26));
        break;
    case RISE:
    case FALL:
        x += place * along;
        y += place * across * (wave->formation == RISE ? -2 : 2) / 3;
        break;
    case PLUG:
        plug_gap(game, wave, place, x + place * PIXELS(design->width));
        return;
    }
    enlist(game, wave, place, (Point){x, y});
}

static bool stands_on_wreck(const Shooter *game, EnemyKind kind, int along, bool inverted)
{
    return shooter_enemies[kind].footing != AIRBORNE && !inverted && along >= game->wreck.from &&
           along < game->wreck.to;
}

void shooter_launch_waves(Shooter *game)
{
    for (; game->next_wave < game->stage->wave_count; game->next_wave++) {
        const Wave *wave = &game->stage->waves[game->next_wave];
        if (COLS(wave->col - LEAD_COLS) > game->scroll + STAGE_WIDTH)
            return;
        game->standing[game->next_wave] = 0;
        if (stands_on_wreck(game, wave->kind, COLS(wave->col), wave->row < STAGE_ROWS / 2))
            continue;
        for (int place = 0; place < wave->count; place++)
            add_member(game, wave, place);
    }
}

static void pay_for(Shooter *game, const Enemy *enemy, int seat, bool earns_medal)
{
    if (!enemy->pays)
        return;
    bool last = enemy->wave != NO_WAVE && --game->standing[enemy->wave] == 0;
    const Wave *wave = last ? &game->stage->waves[enemy->wave] : NULL;
    bool whole_wave = last && wave->prize == NO_PRIZE && wave->count > 2;
    game->ships[seat].kills++;
    shooter_score(game, seat, shooter_enemies[enemy->kind].points + whole_wave * WHOLE_WAVE_POINTS);
    if (last && wave->prize != NO_PRIZE)
        shooter_drop_capsules(game, enemy->body, wave->prize);
    else if (earns_medal)
        shooter_drop_medal(game, &enemy->body, seat);
    if (whole_wave)
        popups_score(&game->effects.popups, (Point){enemy->body.x, enemy->body.y},
                     WHOLE_WAVE_POINTS);
}

static void destroy(Shooter *game, Enemy *enemy, int seat, bool earns_medal)
{
    enemy->health = 0;
    shooter_explode(game, &enemy->body, shooter_enemies[enemy->kind].health >= 30);
    pay_for(game, enemy, seat, earns_medal);
}

// All that stands on the hull goes down with it, and leaves a medal.
static void sink_warship(Shooter *game, const Enemy *reactor, int seat)
{
    const Stage *stage = game->stage;
    int col = (game->scroll + reactor->body.x) / COLS(1);
    for (int i = 0; i < stage->leg_count; i++)
        if (stage->legs[i].piece == WARSHIP && col >= stage->legs[i].col &&
            col < stage_leg_end(stage, i) && game->wreck.to != COLS(stage_leg_end(stage, i)))
            game->wreck = (Wreck){COLS(stage->legs[i].col), COLS(stage_leg_end(stage, i)), 0};
    for (Enemy *other = game->enemies; other < game->enemies + game->enemy_count; other++)
        if (other->health > 0 &&
            stands_on_wreck(game, other->kind, game->scroll + other->body.x, other->inverted))
            destroy(game, other, seat, other->age > 0);
    game->effects.shake = 60;
    game->cues |= CUE(SOUND_BOSS_DEATH);
}

static void split(Shooter *game, const Enemy *splitter)
{
    for (int i = 0; i < SPORES; i++) {
        Enemy *spore = shooter_add_enemy(game, SPORE, splitter->body.x, splitter->body.y);
        if (spore)
            spore->heading = EAST + (i - SPORES / 2) * SPORE_SPREAD;
    }
}

// A worm dies from the wound to its tail.
static void sever(Shooter *game, const Enemy *wound, int seat, bool earns_medals)
{
    for (Enemy *other = game->enemies; other < game->enemies + game->enemy_count; other++)
        if (other->health > 0 && other->wave == wound->wave && other->place > wound->place &&
            other->mark == wound->mark)
            destroy(game, other, seat, earns_medals && other->age > 0);
}

// It pays only the first time.
static void burst_cell(Shooter *game, Enemy *cell, int seat)
{
    effects_splash(&game->effects, cell->body.x, cell->body.y, RGB(0xffb040));
    game->cues |= CUE(SOUND_SPLASH);
    pay_for(game, cell, seat, false);
    cell->pays = false;
    cell->wave = NO_WAVE;
    cell->health = shooter_enemies[CELL].health;
    cell->regrowth = REGROWTH_TICKS;
}

void shooter_hurt_enemy(Shooter *game, Enemy *enemy, int damage, int seat)
{
    if (!enemy_is_solid(enemy) || enemy_is_everlasting(enemy))
        return;
    flash_start(&enemy->flash);
    enemy->health -= damage;
    if (enemy->health > 0)
        return;
    if (enemy->kind == CELL) {
        burst_cell(game, enemy, seat);
        return;
    }
    bool close = ship_is_in_medal_range(&game->ships[seat], &enemy->body);
    destroy(game, enemy, seat, close);
    if (enemy->kind == REACTOR)
        sink_warship(game, enemy, seat);
    else if (enemy->kind == SPLITTER)
        split(game, enemy);
    else if (enemy->kind == WORM)
        sever(game, enemy, seat, close);
}
