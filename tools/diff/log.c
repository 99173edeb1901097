/* log.c: keep the last known state of the program, and compare each dump with its part of that.
 *
 * The state is one tree of units from many dumps. A dump of a function or of an inner module takes
 * the place of one unit. Its banner does not say where that is, so it is found by its name. A dump
 * with no place waits at the top of the tree, until a dump of the module around it comes. */
#include "tools/diff/log.h"
#include "tools/diff/align.h"
#include "tools/diff/pair.h"
#include <utlist.h>

/* Of several units with one name, only so many are tried for each dump. */
enum { MOST_TRIED = 8 };

/* The units that have one name, or that have none. Passes take them in turn, so the first, which
 * has waited longest, is the likeliest. */
typedef struct Namesakes {
    const pith_attr *name;
    Unit *first;
    UT_hash_handle hh;
} Namesakes;

typedef struct State {
    Unit top; /* has no op */
    Namesakes *names;
    size_t top_count; /* numbers the units there, since their names may repeat */
    bool has_module;
    Style *style;
} State;

/* The index */

static Namesakes *namesakes_of(State *state, const pith_attr *name)
{
    Namesakes *namesakes;
    HASH_FIND_PTR(state->names, &name, namesakes);
    if (!namesakes) {
        namesakes = tool_allocate(sizeof *namesakes);
        namesakes->name = name;
        HASH_ADD_PTR(state->names, name, namesakes);
    }
    return namesakes;
}

static void index_units(State *state, Unit *unit)
{
    Namesakes *namesakes = namesakes_of(state, unit->key.name);
    DL_APPEND2(namesakes->first, unit, previous_namesake, next_namesake);
    for_each_child(child, unit)
        index_units(state, child);
}

static void remove_units(State *state, Unit *unit)
{
    while (unit->children)
        remove_units(state, unit->children);
    Namesakes *namesakes = namesakes_of(state, unit->key.name);
    DL_DELETE2(namesakes->first, unit, previous_namesake, next_namesake);
    if (!namesakes->first) {
        HASH_DEL(state->names, namesakes);
        free(namesakes);
    }
    unit_free(unit);
}

/* How many lines and symbols only one of the two has. */
static size_t distance(Unit *unit, Unit *dumped)
{
    size_t count = utarray_len(&unit->lines) + utarray_len(&dumped->lines) +
                   HASH_COUNT(unit->children) + HASH_COUNT(dumped->children);
    align_units(unit, dumped);
    for_each_line(line, dumped)
        if (line->partner && line->keys[KEY_CONTENT] == line->partner->keys[KEY_CONTENT])
            count -= 2;
    for_each_child(child, dumped)
        count -= unit_child(unit, child->key) ? 2 : 0;
    unalign_unit(unit);
    unalign_unit(dumped);
    return count;
}

static bool is_waiting(const Unit *unit)
{
    return !unit->parent->op;
}

/* A pass on one function keeps its type. Only that tells two of one name apart, until a dump of a
 * module shows where they are. */
static bool may_have_become(const Unit *unit, const Unit *dumped)
{
    return !is_waiting(unit) ||
           pith_op_attr(unit->op, "function_type") == pith_op_attr(dumped->op, "function_type");
}

static bool may_be_inside(const Unit *unit, const Unit *dumped)
{
    return is_waiting(unit) && !unit->partner && dumped->key.name;
}

/* The likest of the units that have its name and pass the test. NULL if there is none. */
static Unit *find_last_state(State *state, Unit *dumped, bool (*fits)(const Unit *, const Unit *))
{
    Unit *unit = namesakes_of(state, dumped->key.name)->first, *best = NULL;
    size_t least = SIZE_MAX;
    for (int tried = 0; unit && tried < MOST_TRIED; tried++, unit = unit->next_namesake) {
        if (!fits(unit, dumped))
            continue;
        size_t difference = best || unit->next_namesake ? distance(unit, dumped) : 0;
        best = difference < least ? unit : best;
        least = difference < least ? difference : least;
    }
    return best;
}

/* Taking a dump */

/* Pairs what is new in the dump with the units that wait at the top, and lists those. `outermost`
 * is there too, but holds the dump's own place. */
static void pair_waiting(State *state, Unit *dumped, const Unit *outermost, UT_array *paired)
{
    for_each_child(child, dumped) {
        Unit *waiting = child->partner ? NULL : find_last_state(state, child, may_be_inside);
        if (waiting && waiting != outermost) {
            pair_units(waiting, child);
            utarray_push_back(paired, &waiting);
        }
        pair_waiting(state, child, outermost, paired);
    }
}

/* The first dump of a module that holds some waiting functions is taken for the whole program, so
 * the other functions have been erased. */
static void report_first_module(State *state, const Unit *dumped, UT_array *replaced)
{
    for (Unit **unit = NULL; (unit = utarray_next(replaced, unit));)
        report_differences(state->style, (*unit)->partner);
    if (!utarray_len(replaced) || strcmp(pith_op_name(dumped->op), "builtin.module") != 0)
        return;
    for_each_child(unit, &state->top)
        if (!unit->partner && !unit->is_table) {
            report_gone(state->style, unit, dumped->listing);
            utarray_push_back(replaced, &unit);
        }
}

static void take_unit(State *state, Unit *dumped)
{
    Unit *last = find_last_state(state, dumped, may_have_become);
    Unit *parent = last ? last->parent : &state->top;
    UT_array replaced = array_of(Unit *);
    if (last) {
        pair_units(last, dumped);
        utarray_push_back(&replaced, &last);
    }
    const Unit *outermost = last;
    while (outermost && !is_waiting(outermost))
        outermost = outermost->parent;
    pair_waiting(state, dumped, outermost, &replaced);
    if (last || (state->has_module && !dumped->is_table))
        report_differences(state->style, dumped);
    else
        report_first_module(state, dumped, &replaced);
    struct UnitKey key = last ? last->key : (struct UnitKey){dumped->key.name, ++state->top_count};
    unpair_unit(dumped);
    for (Unit **unit = NULL; (unit = utarray_next(&replaced, unit));)
        remove_units(state, *unit);
    utarray_done(&replaced);
    unit_move(dumped, parent, key);
    index_units(state, dumped);
    state->has_module |= dumped->is_table;
}

/* A single op that has no name goes by the name of its kind. */
static void take_dump(State *state, pith_dump dump)
{
    Unit *root = listing_of(dump.module, true);
    root->listing->dump = dump;
    if (root->is_partial && root->children) {
        take_unit(state, root->children);
        unit_free(root);
        return;
    }
    if (root->is_partial) {
        const char *kind = pith_op_name(pith_walk(root->op, root->op));
        root->key.name = pith_attr_string(pith_module_context(dump.module), kind, strlen(kind));
    }
    take_unit(state, root);
}

bool report_log(Style *style, Tool *tool, const char *path, pith_module *input)
{
    State state = {.style = style};
    pith_log *log = pith_log_open(tool->context, pith_file(path));
    if (!log)
        exit(EXIT_TROUBLE);
    if (input)
        take_dump(&state, (pith_dump){.module = input});
    /* The dump after a pass that failed may be invalid, and is the one that matters most. */
    size_t count = 0, read = 0;
    for (pith_dump dump; pith_log_next(log, tool->parse_flags | PITH_SKIP_VERIFIER, &dump);
         count++) {
        read += dump.module != NULL;
        if (dump.module)
            take_dump(&state, dump);
    }
    while (state.top.children)
        remove_units(&state, state.top.children);
    pith_log_destroy(log);
    if (!count)
        tool_fail("'%s' holds no IR dump", path);
    return read == count;
}
