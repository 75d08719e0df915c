#include "bench/play/survey.h"

void study_jumper(void)
{
    survey_modes(&jumper_foibles);
}
