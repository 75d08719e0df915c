#include "bench/play/survey.h"

void study_shooter(void)
{
    survey_modes(&shooter_foibles);
}
