#include "canvas/frame.h"
#include "support/testing.h"

TEST(a_bezel_reaches_the_margins_of_its_own_stage_in_the_very_first_frame)
{
    static Frame frame = {.margins = {[STAGE_WIDE] = {0, ROWS(9)}, [STAGE_TALL] = {COLS(3), 0}}};
    frame_clear(&frame);
    frame_use_stage(&frame, STAGE_TALL);
    frame_rect(&frame, stage_of(STAGE_TALL), WHITE);
    frame_layer(&frame, LAYER_BEZEL, 0, 0);
    assert_int_equal(frame_top(&frame)->clip.width, stage_of(STAGE_TALL).width + COLS(6));
    assert_int_equal(frame_top(&frame)->clip.height, stage_of(STAGE_TALL).height);
}
