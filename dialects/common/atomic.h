/* atomic.h: the ways to combine two numbers that arith.AtomicRMWKind names. */
#ifndef PITH_DIALECTS_COMMON_ATOMIC_H
#define PITH_DIALECTS_COMMON_ATOMIC_H

#include "ir/expr/meaning.h"

/* `kind` is a keyword of that enum. The two are as for eval_primitive. */
Datum atomic_combine(Eval *eval, Attr kind, Datum old, Datum operand);

#endif
