/* roundtrip.h: --verify-roundtrip. */
#ifndef PITH_API_OPT_ROUNDTRIP_H
#define PITH_API_OPT_ROUNDTRIP_H

#include "grammar/parser.h"

/* `root` has been verified. A failure is reported, and unwinds. */
void verify_roundtrip(Context *ctx, const Op *root, const ParseOptions *options);

#endif
