/* pair.c: symbols are paired by name, but for helpers, which a compiler may number anew.
 *
 * Helpers with the same structure are paired first. One that has changed is then found through its
 * callers: two paired calls name two helpers that stand for each other. Names come last. */
#include "tools/diff/pair.h"
#include "tools/diff/align.h"

/* The helpers of one structure that still lack a partner. */
typedef struct Group {
    uint64_t structure;
    UT_array units; /* of Unit * */
    unsigned taken;
    UT_hash_handle hh;
} Group;

/* The units of a table, each with a partner, whose calls are yet to be followed. */
typedef UT_array Worklist; /* of Unit * */

static void add_pair(Worklist *worklist, Unit *before, Unit *after)
{
    pair_units(before, after);
    utarray_push_back(worklist, &before);
}

/* With `strictly`, a helper must have the same structure too. */
static void pair_by_name(Worklist *worklist, Unit *before, Unit *after, bool strictly)
{
    for_each_child(was, before) {
        Unit *now = was->partner ? NULL : unit_child(after, was->key);
        if (now && !now->partner &&
            (!strictly || was->structure == now->structure || !was->is_helper || !now->is_helper))
            add_pair(worklist, was, now);
    }
}

static Group *group_of(Group **groups, uint64_t structure)
{
    Group *group;
    HASH_FIND(hh, *groups, &structure, sizeof structure, group);
    if (!group) {
        group = tool_allocate(sizeof *group);
        *group = (Group){structure, .units = array_of(Unit *)};
        HASH_ADD(hh, *groups, structure, sizeof structure, group);
    }
    return group;
}

static void pair_by_structure(Worklist *worklist, Unit *before, Unit *after)
{
    Group *groups = NULL;
    for_each_child(now, after)
        if (now->is_helper && !now->partner)
            utarray_push_back(&group_of(&groups, now->structure)->units, &now);
    for_each_child(was, before) {
        Group *group = was->is_helper && !was->partner ? group_of(&groups, was->structure) : NULL;
        Unit **now = group ? utarray_eltptr(&group->units, group->taken) : NULL;
        if (now) {
            group->taken++;
            add_pair(worklist, was, *now);
        }
    }
    Group *group = groups;
    HASH_CLEAR(hh, groups);
    for (Group *next; group; group = next) {
        next = group->hh.next;
        utarray_done(&group->units);
        free(group);
    }
}

/* Without the number at its end. */
static size_t stem_size(const char *name)
{
    size_t size = strlen(name);
    while (size && strchr("0123456789_.", name[size - 1]))
        size--;
    return size;
}

/* Otherwise the call now names another function, and each is compared with its namesake. */
static bool may_be_renamed(const Unit *was, const Unit *now)
{
    const char *old_name = pith_attr_string_value(was->key.name, NULL);
    const char *new_name = pith_attr_string_value(now->key.name, NULL);
    size_t size = stem_size(old_name);
    return (size == stem_size(new_name) && memcmp(old_name, new_name, size) == 0) ||
           (!unit_child(now->parent, was->key) && !unit_child(was->parent, now->key));
}

static void pair_callees(Worklist *worklist, const Unit *caller, const Line *line)
{
    for (size_t i = 0; i < line->reference_count && i < line->partner->reference_count; i++) {
        Unit *was = unit_resolve(caller, unit_reference(caller, line, i)->name);
        Unit *now =
            unit_resolve(caller->partner, unit_reference(caller->partner, line->partner, i)->name);
        if (was && now && was->is_helper && now->is_helper && !was->partner && !now->partner &&
            may_be_renamed(was, now))
            add_pair(worklist, was, now);
    }
}

static void pair_by_calls(Worklist *worklist)
{
    for (unsigned i = 0; i < utarray_len(worklist); i++) {
        const Unit *caller = *(Unit **)utarray_eltptr(worklist, i);
        for_each_line(line, caller)
            if (line->partner)
                pair_callees(worklist, caller, line);
    }
    utarray_clear(worklist);
}

void pair_units(Unit *before, Unit *after)
{
    before->partner = after;
    after->partner = before;
    align_units(before, after);
    Worklist worklist = array_of(Unit *);
    /* Passes keep names, and may well make one helper look as another did. */
    pair_by_name(&worklist, before, after, !after->listing->dump.line);
    /* In a partial table, a function's likeness to another says nothing: its own may be absent. */
    if (!before->is_partial && !after->is_partial) {
        pair_by_structure(&worklist, before, after);
        pair_by_calls(&worklist);
    }
    pair_by_name(&worklist, before, after, false);
    utarray_done(&worklist);
}

void unpair_unit(Unit *unit)
{
    unit->partner = NULL;
    unalign_unit(unit);
    for_each_child(child, unit)
        unpair_unit(child);
}

bool is_same_reference(const Unit *before, const Line *line, size_t index)
{
    const Reference *was = unit_reference(before, line, index);
    const Reference *now = unit_reference(before->partner, line->partner, index);
    const Unit *target = unit_resolve(before, was->name);
    if (was->structure && was->structure == now->structure)
        return true;
    return now->name == (target && target->partner ? target->partner->key.name : was->name);
}
