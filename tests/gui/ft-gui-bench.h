/* ft-gui-bench.h: timing the window. A stall is the CPU time that the main thread spends between two polls, during
 * which it answers no input. CPU time, so that other work on the machine does not count. */
#pragma once

#include "gui/ft-gui-test.h"

double ft_gui_get_thread_milliseconds (void);

void ft_gui_start_timing (void);

/* Waits for the jobs and the frame after them, then prints the longest stall since timing started, and starts again. */
void ft_gui_report_stall (FtGui *gui, const char *action);

#define FT_GUI_TIME(gui, action, ...)                                                                                  \
  G_STMT_START                                                                                                         \
  {                                                                                                                    \
    ft_gui_start_timing ();                                                                                            \
    __VA_ARGS__;                                                                                                       \
    ft_gui_report_stall (gui, action);                                                                                 \
  }                                                                                                                    \
  G_STMT_END
