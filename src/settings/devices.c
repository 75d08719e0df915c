#include "settings/devices.h"

#include "base/text.h"

DisplayChoice display_choice(const Settings *settings)
{
    DisplayChoice choice = {0};
    char mode[SETTING_TEXT_SIZE], *rate = mode;
    text_copy(choice.connector, sizeof choice.connector, setting_text(settings, SET_CONNECTOR));
    text_copy(mode, sizeof mode, setting_text(settings, SET_MODE));
    char *height = text_field(&rate, '@');
    if (text_to_int(text_field(&height, 'x'), 1, INT16_MAX, &choice.width) && height)
        text_to_int(height, 1, INT16_MAX, &choice.height);
    if (rate)
        text_to_int(rate, 1, INT16_MAX, &choice.rate);
    return choice;
}

ScreenOptions screen_options(const Settings *settings)
{
    return (ScreenOptions){
        .rotation = 90 * setting_number(settings, SET_ROTATION),
        .overscan_x = setting_number(settings, SET_OVERSCAN_X),
        .overscan_y = setting_number(settings, SET_OVERSCAN_Y),
        .stretch = setting_number(settings, SET_STRETCH),
        .scanlines = setting_number(settings, SET_SCANLINES),
    };
}

InputSettings input_settings(const Settings *settings)
{
    InputSettings input = {.debounce_ms = setting_number(settings, SET_DEBOUNCE_MS)};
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
