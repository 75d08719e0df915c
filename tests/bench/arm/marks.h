// How the program under QEMU speaks to the plugin: by a harmless system call with these arguments.
#pragma once

enum { MARK = 0x43656c6c };
typedef enum { MARK_GET_READY, MARK_FRAME_BEGINS, MARK_FRAME_ENDS } Mark;
