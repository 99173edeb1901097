/* pick.h: choose the dumps of a log that the flags ask for. */
#ifndef PITH_DRIVER_PICK_H
#define PITH_DRIVER_PICK_H

#include "driver/flags.h"
#include "driver/split.h"

bool log_is_input(const LogFlags *flags);
/* In the order of the log. It is an error if there is none. */
UNWINDS Sources pick_dumps(Arena *arena, const LogFlags *flags, Source log);
/* For an input that has failed: says how to read it if it holds several dumps. */
void suggest_log_flags(Context *ctx, Source input);

#endif
