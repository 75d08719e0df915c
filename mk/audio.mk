# make render-sound: builds the tool that turns a sound or a tune into a WAV file.
.PHONY: render-sound
render-sound: $(BUILD)/plain/tools/audio/render
	@echo "Built $<"

# This test stands between the program and ALSA, to play the part of a card that fails.
%/tests/audio/test_output: EXTRA_LIBS = \
	-Wl,--wrap=snd_pcm_open,--wrap=snd_pcm_set_params,--wrap=snd_pcm_writei \
	-Wl,--wrap=snd_pcm_wait,--wrap=nanosleep
%/tests/audio/test_synth: EXTRA_LIBS = -lm
