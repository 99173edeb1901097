/* parts.c: split a module between ops that have nothing to do with each other, and join the texts.
 *
 * No symbol is used outside its part, and no op directly in the root has a value. So the whole is
 * valid, and reads back, if each part does. That stays so while no op comes into the root. */
#include "tools/reduce/parts.h"

/* More parts would make a cut cheaper, but each halving copies the whole module once. */
enum { MOST_PARTS = 64 };
/* The text may grow by this factor when its aliases are written out. */
enum { MOST_GROWTH = 4 };

Part part_of(pith_module *module, unsigned print_flags)
{
    const char *text = pith_print_text(module, NULL, print_flags);
    return (Part){module, text, text ? strlen(text) : 0, array_of(size_t)};
}

void part_destroy(Part *part)
{
    pith_module_destroy(part->module);
    utarray_done(&part->owners);
}

void parts_destroy(Parts *parts)
{
    for_each_part(part, parts)
        part_destroy(part);
    utarray_done(parts);
    *parts = array_of(Part);
}

size_t count_ops(const pith_op *root)
{
    size_t count = 0;
    for (const pith_op *op = pith_walk(root, root); op; op = pith_walk(op, root))
        count++;
    return count;
}

static pith_block *body_of(const pith_module *module)
{
    return pith_region_first_block(pith_op_region(pith_module_root(module), 0));
}

/* Where to split */

/* A unit attribute may put the root's ops under rules that concern them all. */
static bool has_marker(const pith_op *root)
{
    for (size_t i = 0; i < pith_attr_count(pith_op_attributes(root)); i++)
        if (pith_attr_kind(pith_attr_item(pith_op_attributes(root), i)) == PITH_ATTR_UNIT)
            return true;
    return false;
}

/* Distinct attributes are numbered, and resources listed, once for the whole text. */
static bool can_split(const Part *whole)
{
    const pith_op *root = pith_module_root(whole->module);
    for_each_op_in(op, body_of(whole->module))
        if (pith_op_result_count(op))
            return false;
    return !has_marker(root) && !strstr(whole->text, "distinct[") && !strstr(whole->text, "{-#");
}

/* An op directly in the root. */
typedef struct Member {
    pith_op *op;
    size_t last_tied; /* the index of the last member that must be in its part, or 0 */
    UT_hash_handle hh;
} Member;

static void tie(Member *members, size_t a, size_t b)
{
    size_t first = a < b ? a : b, last = a < b ? b : a;
    if (members[first].last_tied < last)
        members[first].last_tied = last;
}

/* False if the root is a user itself, or for a failure. */
static bool tie_to_users(pith_module *module, Member *members, Member *by_op, size_t index)
{
    size_t count;
    pith_op *const *users = pith_symbol_users(module, members[index].op, &count);
    for (size_t i = 0; i < count; i++) {
        Member *holder = NULL;
        for (pith_op *op = users[i]; op && !holder; op = pith_op_parent(op))
            HASH_FIND_PTR(by_op, &op, holder);
        if (!holder)
            return false;
        tie(members, index, (size_t)(holder - members));
    }
    return users;
}

static bool tie_members(pith_module *module, Member *members, size_t count)
{
    Member *by_op = NULL, *member = members;
    for_each_op_in(op, body_of(module)) {
        member->op = op;
        HASH_ADD_PTR(by_op, op, member);
        member++;
    }
    size_t tied = 0;
    while (tied < count && tie_to_users(module, members, by_op, tied))
        tied++;
    HASH_CLEAR(hh, by_op);
    return tied == count;
}

/* How many members each part gets. */
static UT_array plan_parts(pith_module *module)
{
    UT_array lengths = array_of(size_t);
    size_t count = 0, least = count_ops(pith_module_root(module)) / MOST_PARTS;
    for_each_op_in(op, body_of(module))
        count++;
    Member *members = tool_allocate((count + 1) * sizeof *members);
    bool is_known = tie_members(module, members, count);
    for (size_t i = 0, first = 0, last_tied = 0, ops = 0; is_known && i < count; i++) {
        ops += 1 + count_ops(members[i].op);
        last_tied = members[i].last_tied > last_tied ? members[i].last_tied : last_tied;
        if (i + 1 == count || (last_tied <= i && ops > least)) {
            utarray_push_back(&lengths, &(size_t){i + 1 - first});
            first = i + 1;
            ops = 0;
        }
    }
    free(members);
    return lengths;
}

/* Splitting */

typedef struct Splitting {
    Parts parts;
    unsigned print_flags;
    size_t room; /* bytes of text */
} Splitting;

/* Keeps either the first `count` members or the others. */
static bool keep_side(pith_module *module, size_t count, bool keeps_first)
{
    size_t index = 0;
    for (pith_op *op = pith_block_first_op(body_of(module)), *next; op; op = next) {
        next = pith_op_next(op);
        if ((index++ < count) != keeps_first && !pith_op_erase(module, op))
            return false;
    }
    return module;
}

/* Erased ops keep their memory, so the part is a copy. */
static bool add_part(Splitting *s, pith_module *module)
{
    pith_module *copy = pith_module_clone(module);
    bool is_valid = pith_verify(copy);
    Part part = part_of(copy, s->print_flags);
    utarray_push_back(&s->parts, &part);
    bool fits = part.size <= s->room;
    s->room -= fits ? part.size : 0;
    return is_valid && part.text && fits;
}

/* It takes the module, which may be NULL. */
static bool split(Splitting *s, pith_module *module, const size_t *lengths, size_t count)
{
    bool is_done = true;
    while (is_done && count > 1) {
        size_t half = count / 2, members = 0;
        for (size_t i = 0; i < half; i++)
            members += *lengths++;
        pith_module *front = pith_module_clone(module);
        bool is_halved = keep_side(front, members, true) && keep_side(module, members, false);
        is_done = split(s, front, lengths - half, half) && is_halved;
        count -= half;
    }
    is_done = is_done && add_part(s, module);
    pith_module_destroy(module);
    return is_done;
}

Parts parts_split(const Part *whole, unsigned print_flags)
{
    Splitting s = {array_of(Part), print_flags, MOST_GROWTH * whole->size};
    UT_array lengths = can_split(whole) ? plan_parts(whole->module) : array_of(size_t);
    if (utarray_len(&lengths) > 1 && !split(&s, pith_module_clone(whole->module),
                                            utarray_front(&lengths), utarray_len(&lengths)))
        parts_destroy(&s.parts);
    utarray_done(&lengths);
    return s.parts;
}

/* Joining */

static void append(UT_array *text, const char *start, const char *end)
{
    size_t size = (size_t)(end - start);
    utarray_reserve(text, size);
    memcpy(text->d + text->i, start, size);
    text->i += size;
}

/* The lines of a part's ops are indented. The root's own text comes before and after them. */
static const char *start_of_ops(const Part *part)
{
    return strstr(part->text, "{\n  ") + strlen("{\n");
}

static const char *end_of_ops(const Part *part)
{
    const char *at = part->text + part->size - 1;
    while (at[0] != '}' || at[-1] != '\n')
        at--;
    return at;
}

void parts_join(const Parts *parts, UT_array *text)
{
    const Part *last = NULL;
    utarray_clear(text);
    for_each_part(part, parts)
        if (utarray_len(parts) > 1 && pith_block_first_op(body_of(part->module))) {
            append(text, last ? start_of_ops(part) : part->text, end_of_ops(part));
            last = part;
        }
    const Part *closing = last ? last : utarray_front(parts);
    append(text, last ? end_of_ops(last) : closing->text, closing->text + closing->size);
}
