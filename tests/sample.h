/* sample.h: SAMPLE=N in the environment has the long tests try one of each N cases. */
#ifndef PITH_TESTS_SAMPLE_H
#define PITH_TESTS_SAMPLE_H

#include <stdlib.h>

static inline unsigned sample_step(void)
{
    const char *text = getenv("SAMPLE");
    return text && atoi(text) > 1 ? (unsigned)atoi(text) : 1;
}

#endif
