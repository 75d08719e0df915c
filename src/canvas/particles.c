#include "canvas/particles.h"

enum { DECORATION_STREAM = 0xdec0 };

void particles_start(Particles *particles, uint32_t seed)
{
    particles->random = random_seeded(seed, DECORATION_STREAM);
    particles->count = 0;
}

void particles_burst(Particles *particles, Burst burst)
{
    const ParticleStyle *style = burst.style;
    for (int i = 0; i < burst.count && particles->count < MAX_PARTICLES; i++) {
        int angle = random_below(&particles->random, FULL_TURN);
        int speed = random_between(&particles->random, style->speed / 4, style->speed);
        int life = random_between(&particles->random, (style->life + 1) / 2, style->life);
        particles->items[particles->count++] = (Particle){
            .style = style,
            .x = burst.x,
            .y = burst.y,
            .dx = burst.dx + speed * cosine(angle) / SINE_ONE,
            .dy = burst.dy + speed * sine(angle) / SINE_ONE,
            .life = (int16_t)life,
            .from = burst.from,
            .to = burst.to,
        };
    }
}

void particles_firework(Particles *particles, Rect area)
{
    static const ParticleStyle style = {
        .glyphs = U"★★**+·", .life = 62, .speed = 220, .gravity = 2, .drag = 13};
    static const Colour colours[] = {RGB(0xff5070), RGB(0xffd040), RGB(0x50c8ff), RGB(0x50f0b0),
                                     RGB(0xd080ff)};
    int x = area.x + random_below(&particles->random, area.width);
    int y = area.y + random_below(&particles->random, area.height);
    Colour colour = colours[random_below(&particles->random, COUNT(colours))];
    particles_burst(particles,
                    (Burst){&style, x, y, 0, 0, colour_mix(colour, WHITE, 1, 2), colour, 30});
}

void particles_tick(Particles *particles)
{
    int alive = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        if (++particle.age >= particle.life)
            continue;
        particle.x += particle.dx;
        particle.y += particle.dy;
        particle.dx -= particle.dx * particle.style->drag / 256;
        particle.dy += particle.style->gravity - particle.dy * particle.style->drag / 256;
        particles->items[alive++] = particle;
    }
    particles->count = alive;
}

static void draw_particle(const Particle *particle, Frame *frame)
{
    const ParticleStyle *style = particle->style;
    Colour colour = colour_mix(particle->from, particle->to, particle->age, particle->life);
    if (!style->glyphs) {
        int size = PIXELS(max(1, lerp(style->size, 0, particle->age, particle->life)));
        frame_rect(frame, (Rect){particle->x - size / 2, particle->y - size / 2, size, size},
                   colour);
        return;
    }
    int count = 0;
    while (style->glyphs[count])
        count++;
    frame_glyph_around(frame, (Point){particle->x, particle->y},
                       style->glyphs[particle->age * count / particle->life], colour);
}

void particles_draw(const Particles *particles, Frame *frame)
{
    for (int i = 0; i < particles->count; i++)
        draw_particle(&particles->items[i], frame);
}
