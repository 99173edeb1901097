/* trait.c: the names of the traits. */
#include "ir/ops/trait.h"

#define TRAIT_INFO(enumerator, spelling, ...) {spelling, {__VA_ARGS__}},
const TraitInfo trait_infos[TRAIT_COUNT] = {TRAITS(TRAIT_INFO)};

#define NAME_SIZE(enumerator, spelling, ...) sizeof(spelling) - 1,
static const uint8_t name_sizes[TRAIT_COUNT] = {TRAITS(NAME_SIZE)};

TraitKind trait_named(Str name)
{
    if (name.size > UINT8_MAX)
        return TRAIT_COUNT;
    for (const uint8_t *at = name_sizes, *end = at + TRAIT_COUNT;
         (at = memchr(at, (int)name.size, (size_t)(end - at))); at++)
        if (memcmp(name.data, trait_infos[at - name_sizes].name, name.size) == 0)
            return (TraitKind)(at - name_sizes);
    return TRAIT_COUNT;
}
