// The screens of a game in progress. The others lie on top of the first, and go back to it.
#pragma once

#include "shell/play/session.h"
#include "shell/screen.h"

Screen *game_screen(Session *session); // for an outside program, it gives the next
Screen *program_screen(Session *session);
Screen *replay_screen(Session *session);
Screen *pause_screen(const Session *session);
Screen *ending_screen(Session *session);
Screen *initials_screen(Session *session);
Screen *result_screen(Session *session, bool after_initials);
