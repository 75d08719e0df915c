#include "engine/speed.h"

#include "base/maths.h"

static const char *const names[] = {"frames",     "missed",  "mean_us", "worst_us",
                                    "latency_us", "boot_ms", "pixels"};

#define FIGURES(speed)                                                             \
    {                                                                              \
        &(speed)->frames, &(speed)->missed, &(speed)->mean_us, &(speed)->worst_us, \
            &(speed)->latency_us, &(speed)->boot_ms, &(speed)->pixels              \
    }

const char *speed_print(const Speed *speed, char out[FORMAT_SIZE])
{
    const int *figures[] = FIGURES(speed);
    *out = '\0';
    for (int i = 0; i < COUNT(names); i++)
        text_append(out, FORMAT_SIZE, "%s%s=%d", i > 0 ? " " : "", names[i], *figures[i]);
    return out;
}

bool speed_parse(const char *text, Speed *speed)
{
    int *figures[] = FIGURES(speed);
    char *rest = FORMAT("%s", text);
    for (int i = 0; i < COUNT(names); i++) {
        char *value = text_word(&rest);
        if (!text_same(text_field(&value, '='), names[i]) || !value ||
            !text_to_int(value, 0, i < 2 ? 1000000 : INT32_MAX, figures[i]))
            return false;
    }
    return true;
}
