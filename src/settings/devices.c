#include "settings/devices.h"

#include "base/text.h"

void display_choose_mode(DisplayChoice *choice, const char *mode)
{
    char *rate = FORMAT("%s", mode), *height = text_field(&rate, '@');
    choice->width = choice->height = choice->rate = 0;
    if (text_to_int(text_field(&height, 'x'), 1, INT16_MAX, &choice->width) && height)
        text_to_int(height, 1, INT16_MAX, &choice->height);
    if (rate)
        text_to_int(rate, 1, INT16_MAX, &choice->rate);
}

DisplayChoice display_choice(const Settings *settings)
{
    DisplayChoice choice = {0};
    text_copy(choice.connector, sizeof choice.connector, setting_text(settings, SET_CONNECTOR));
    display_choose_mode(&choice, setting_text(settings, SET_MODE));
    return choice;
}

ScreenOptions screen_options(const Settings *settings, int mounted_rotation)
{
    const Setting *rotation = &settings->items[SET_ROTATION];
    return (ScreenOptions){
        .rotation = rotation->in_ini || rotation->from_service_menu ? 90 * rotation->number
                                                                    : mounted_rotation,
        .overscan_x = setting_number(settings, SET_OVERSCAN_X),
        .overscan_y = setting_number(settings, SET_OVERSCAN_Y),
        .stretch = setting_number(settings, SET_STRETCH),
        .scanlines = setting_number(settings, SET_SCANLINES),
    };
}

InputSettings input_settings(const Settings *settings)
{
    InputSettings input = {.debounce_ms = setting_number(settings, SET_DEBOUNCE_MS),
                           .mame_keys = setting_number(settings, SET_KEY_LAYOUT) == KEYS_MAME};
    char cause[PROBLEM_SIZE];
    for (int player = 0; player < PLAYERS; player++) {
        text_copy(input.devices[player], sizeof input.devices[player],
                  settings_device(settings, player)->text);
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            Binding *binding = &input.bindings.controls[player][control];
            if (!binding_parse(binding, settings_binding(settings, player, control)->text, cause,
                               sizeof cause))
                *binding = (Binding){0};
        }
    }
    return input;
}
