/* float_state.h: keep the host's floating-point environment apart from pith's.
 *
 * A host may round another way, flush subnormals to zero or trap, and none of that may change a
 * result. fegetenv and fesetenv would do, but take longer than making an op does. */
#ifndef PITH_API_FLOAT_STATE_H
#define PITH_API_FLOAT_STATE_H

#include <fenv.h>

typedef struct FloatState {
    femode_t modes;
    int flags;
} FloatState;

/* Sets the default modes, which new threads inherit, and returns the old state. */
static inline FloatState float_enter_default(void)
{
    FloatState old = {.flags = fetestexcept(FE_ALL_EXCEPT)};
    fegetmode(&old.modes);
    fesetmode(FE_DFL_MODE);
    return old;
}

static inline void float_restore(const FloatState *old)
{
    if (fetestexcept(FE_ALL_EXCEPT) != old->flags) {
        fesetenv(FE_DFL_ENV);
        fesetexcept(old->flags);
    }
    fesetmode(&old->modes);
}

#endif
