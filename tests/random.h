/* random.h: a seeded generator, so that a failing test fails again. */
#ifndef PITH_TESTS_RANDOM_H
#define PITH_TESTS_RANDOM_H

#include <stdint.h>

/* SplitMix64. */
static inline uint64_t random_next(uint64_t *state)
{
    uint64_t z = *state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return z ^ z >> 31;
}

static inline uint32_t random_below(uint64_t *state, uint32_t bound)
{
    return (uint32_t)(random_next(state) % bound);
}

/* Often with long runs of equal bits, which is where carries and rounding go wrong. */
static inline uint64_t random_bits(uint64_t *state)
{
    uint64_t bits = random_next(state), run = UINT64_MAX >> random_below(state, 64);
    switch (random_below(state, 6)) {
    case 0: return bits & run;
    case 1: return bits & ~run;
    case 2: return bits | run;
    case 3: return bits | ~run;
    default: return bits;
    }
}

#endif
