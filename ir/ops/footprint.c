/* footprint.c: list the grains of memory that an op's contents start in, and prefetch them. */
#include "ir/ops/footprint.h"
#include "ir/ops/definition.h"

/* A walk finds a few grains soon enough by itself, and too many would not stay in the cache. */
enum { GRAIN = 8 * CACHE_LINE, FEWEST_GRAINS = 4, MOST_GRAINS = 512, RECENT_GRAINS = 64 };

typedef struct Footprint {
    uint32_t count, capacity;
    uintptr_t grains[]; /* addresses, divided by GRAIN */
} Footprint;

typedef struct Survey {
    uint16_t recent[RECENT_GRAINS]; /* more bits of the last grain that had these low ones */
    uint32_t count;
    uintptr_t grains[MOST_GRAINS];
} Survey;

/* False once the survey is full. */
static inline bool note_place(Survey *survey, const void *address)
{
    uintptr_t grain = (uintptr_t)address / GRAIN;
    uint16_t *recent = &survey->recent[grain % RECENT_GRAINS];
    survey->grains[survey->count] = grain;
    survey->count += *recent != (uint16_t)(grain / RECENT_GRAINS);
    *recent = (uint16_t)(grain / RECENT_GRAINS);
    return survey->count < MOST_GRAINS;
}

/* An isolated op inside has a footprint of its own. */
static bool note_inside(Survey *survey, const Op *parent)
{
    for_each_region(region, parent)
        for_each_block(block, region) {
            if (!note_place(survey, block))
                return false;
            for (const Op *op = block->first; op; op = op->next)
                if (!note_place(survey, op) ||
                    (op->region_count && !op_has(op, TRAIT_ISOLATED) && !note_inside(survey, op)))
                    return false;
        }
    return true;
}

void footprint_record(Context *ctx, Op *op)
{
    Survey survey; /* an initialiser would also clear the grains */
    memset(&survey, 0, offsetof(Survey, grains));
    note_inside(&survey, op);
    if (survey.count < FEWEST_GRAINS)
        return;
    size_t size = survey.count * sizeof *survey.grains;
    Footprint *footprint = op_region(op, 0)->footprint;
    if (!footprint || footprint->capacity < survey.count) {
        footprint = op_region(op, 0)->footprint = arena_alloc(ctx->ir, sizeof *footprint + size);
        footprint->capacity = survey.count;
    }
    footprint->count = survey.count;
    memcpy(footprint->grains, survey.grains, size);
}

static ALWAYS_INLINED void fetch_grain(uintptr_t start)
{
    for (uintptr_t offset = 0; offset < GRAIN; offset += CACHE_LINE)
        __builtin_prefetch((const void *)(start + offset), 0, 2);
}

/* With no footprint the op is small or as it was read, so its first ops follow its entry block. */
void footprint_fetch(const Op *op)
{
    const Region *body = op->region_count ? op_region(op, 0) : NULL;
    if (!body || !body->first)
        return;
    if (body->footprint)
        for (uint32_t i = 0; i < body->footprint->count; i++)
            fetch_grain(body->footprint->grains[i] * GRAIN);
    else
        for (uintptr_t i = 0; i < FEWEST_GRAINS; i++)
            fetch_grain((uintptr_t)body->first + i * GRAIN);
    keep_prefetches();
}
