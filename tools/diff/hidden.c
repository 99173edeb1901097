/* hidden.c: ask the library what two lines leave out, and number the distinct attributes.
 *
 * Two distinct attributes that are first met in the same place get the same number. Any later place
 * where the numbers are not equal is a difference. */
#include "tools/diff/hidden.h"
#include <stdio.h>

typedef struct Identity {
    const pith_attr *attr;
    size_t number;
    UT_hash_handle hh;
} Identity;

/* An attribute that is new gets the next number. */
static size_t number_of(Hidden *hidden, const pith_attr *attr)
{
    Identity *identity;
    HASH_FIND_PTR(hidden->identities, &attr, identity);
    if (!identity) {
        identity = tool_allocate(sizeof *identity);
        *identity = (Identity){attr, .number = hidden->identity_count};
        HASH_ADD_PTR(hidden->identities, attr, identity);
    }
    return identity->number;
}

static void add_note(char **notes, const char *text, const char *more)
{
    char *earlier = *notes;
    *notes = tool_format("%s%s%s%s", earlier ? earlier : "", earlier ? "; " : "", text, more);
    free(earlier);
}

static void take_difference(const pith_difference *difference, void *user)
{
    Hidden *hidden = user;
    char identities[2][sizeof " is identity 18446744073709551615"] = {""};
    if (difference->lacks_blob && hidden->may_lack_blobs)
        return;
    if (difference->distinct[0]) {
        size_t numbers[2];
        for (size_t i = 0; i < 2; i++) {
            numbers[i] = number_of(hidden, difference->distinct[i]);
            snprintf(identities[i], sizeof identities[i], " is identity %zu", numbers[i]);
        }
        if (numbers[0] == hidden->identity_count || numbers[1] == hidden->identity_count)
            hidden->identity_count++;
        if (numbers[0] == numbers[1])
            return;
    }
    for (size_t i = 0; i < 2; i++)
        add_note(&hidden->notes[i], difference->texts[i][0] ? difference->texts[i] : "a part",
                 identities[i]);
}

static void compare(Hidden *hidden, const pith_attr *before, const pith_attr *after)
{
    if (!pith_attr_compare(hidden->context, before, after, take_difference, hidden))
        exit(EXIT_TROUBLE);
}

/* A result of an op, or an argument of a block. NULL past the last. */
static const pith_value *defined_by(const Line *line, size_t index)
{
    return line->is_block ? pith_block_argument(line->item, index)
                          : pith_op_result(line->item, index);
}

void hidden_compare(Hidden *hidden, const Line *before, const Line *after)
{
    hidden->notes[0] = hidden->notes[1] = NULL;
    if (!before->is_block) {
        compare(hidden, pith_op_properties(before->item), pith_op_properties(after->item));
        compare(hidden, pith_op_attributes(before->item), pith_op_attributes(after->item));
    }
    for (size_t i = 0; defined_by(before, i); i++)
        compare(hidden, pith_value_type(defined_by(before, i)),
                pith_value_type(defined_by(after, i)));
}

void hidden_free(Hidden *hidden)
{
    Identity *identity = hidden->identities;
    HASH_CLEAR(hh, hidden->identities);
    for (Identity *next; identity; identity = next) {
        next = identity->hh.next;
        free(identity);
    }
}
