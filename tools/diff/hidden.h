/* hidden.h: differences between two paired lines that their text does not show: in large constants,
 * in resources, and in which uses of distinct attributes are the same attribute. */
#ifndef PITH_TOOLS_DIFF_HIDDEN_H
#define PITH_TOOLS_DIFF_HIDDEN_H

#include "tools/diff/listing.h"

/* Start with `{context}`. */
typedef struct Hidden {
    pith_context *context;
    struct Identity *identities; /* of the distinct attributes met so far, in both modules */
    size_t identity_count;
    bool may_lack_blobs; /* as in a Listing */
    char *notes[2]; /* for the line before and the line after; both NULL, or the caller's to free */
} Hidden;

/* Sets the notes. Call it for each pair, since the first use of a distinct attribute decides which
 * one of the other module it stands for. */
void hidden_compare(Hidden *hidden, const Line *before, const Line *after);
void hidden_free(Hidden *hidden);

#endif
