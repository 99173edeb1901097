/* execute.h: pith-run's last step: read the arguments, run the function, and show its results. */
#ifndef PITH_DRIVER_EXECUTE_H
#define PITH_DRIVER_EXECUTE_H

#include "driver/flags.h"

UNWINDS Status execute_module(Arena *arena, const Module *module, const RunFlags *flags,
                              Buffer *out);

#endif
