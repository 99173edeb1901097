/* alias_set.h: tensors that may share a buffer, and whether two such sets can be one.
 *
 * A read needs the elements for a span of time: from their definition to the read, or to the end of
 * a loop that repeats it. Only a write within that span can spoil them. So a set keeps its reads
 * and its writes in interval trees, and a merge looks up those of the smaller set in the larger. */
#ifndef PITH_PASSES_BUFFERIZE_ALIAS_SET_H
#define PITH_PASSES_BUFFERIZE_ALIAS_SET_H

#include "passes/bufferize/model.h"

typedef struct AliasSet {
    struct AliasSet *merged; /* the set that it has become part of, or NULL */
    struct Interval *reads, *writes;
    uint32_t size;
    uint32_t first;   /* the earliest time of a tensor in it */
    uint32_t threads; /* the latest Place.threads of a write */
    bool is_read, is_read_only;
} AliasSet;

/* Gives each tensor a set of its own, with its reads. */
void alias_sets_start(Model *m);
AliasSet *alias_set_of(const Tensor *tensor);
/* For sets that are known not to conflict. */
AliasSet *alias_sets_merge(AliasSet *a, AliasSet *b);

/* NULL if the operand can be used in place; otherwise why not. */
const char *in_place_problem(Model *m, const Access *access);
void use_in_place(Model *m, const Access *access);

#endif
