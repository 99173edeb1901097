/* align.c: Myers's shortest edit script, first on the strictest key, and then on looser ones in
 * the gaps that are left.
 *
 * A search stops after MOST_EDITS, keeps the path that got furthest, and starts again from there.
 * So the time stays linear, at the price of a longer script for functions that differ that much. */
#include "tools/diff/align.h"

enum { MOST_EDITS = 1024 };

typedef struct Range {
    Line *a, *b;
    ptrdiff_t a_count, b_count;
} Range;

/* Row d has, for each diagonal k = x - y from -d to d in steps of 2, the furthest x that d edits
 * reach, or -1. */
typedef UT_array Reach; /* of ptrdiff_t */

static ptrdiff_t reached(const Reach *reach, ptrdiff_t d, ptrdiff_t k)
{
    const ptrdiff_t *rows = utarray_front(reach);
    return k < -d || k > d ? -1 : rows[d * (d + 1) / 2 + (k + d) / 2];
}

/* Where the d-th edit lands on diagonal k, or -1. `from` becomes the diagonal that it left. */
static ptrdiff_t after_edit(const Reach *reach, Range range, ptrdiff_t d, ptrdiff_t k,
                            ptrdiff_t *from)
{
    if (d == 0)
        return *from = 0;
    ptrdiff_t inserting = reached(reach, d - 1, k + 1), deleting = reached(reach, d - 1, k - 1);
    inserting = inserting - k <= range.b_count ? inserting : -1;
    deleting = deleting >= 0 && deleting < range.a_count ? deleting + 1 : -1;
    *from = inserting >= deleting ? k + 1 : k - 1;
    return inserting >= deleting ? inserting : deleting;
}

/* Adds row d, and returns its diagonal that has got furthest. */
static ptrdiff_t add_row(Reach *reach, Range range, int key, ptrdiff_t d)
{
    ptrdiff_t best = 0, furthest = -1, from;
    for (ptrdiff_t k = -d; k <= d; k += 2) {
        ptrdiff_t x = after_edit(reach, range, d, k, &from);
        while (x >= 0 && x < range.a_count && x - k < range.b_count &&
               range.a[x].keys[key] == range.b[x - k].keys[key])
            x++;
        utarray_push_back(reach, &x);
        if (x >= 0 && 2 * x - k > furthest) {
            furthest = 2 * x - k;
            best = k;
        }
    }
    return best;
}

static void pair_along_path(const Reach *reach, Range range, ptrdiff_t d, ptrdiff_t k)
{
    for (ptrdiff_t from; d >= 0; d--, k = from) {
        for (ptrdiff_t x = after_edit(reach, range, d, k, &from); x < reached(reach, d, k); x++) {
            range.a[x].partner = &range.b[x - k];
            range.b[x - k].partner = &range.a[x];
        }
    }
}

/* Returns what is left of the range. */
static Range pair_some(Reach *reach, Range range, int key)
{
    utarray_clear(reach);
    for (ptrdiff_t d = 0;; d++) {
        ptrdiff_t k = add_row(reach, range, key, d), x = reached(reach, d, k), y = x - k;
        if (d == MOST_EDITS || (x == range.a_count && y == range.b_count)) {
            pair_along_path(reach, range, d, k);
            return (Range){range.a + x, range.b + y, range.a_count - x, range.b_count - y};
        }
    }
}

static ptrdiff_t count_unpaired(const Line *lines, ptrdiff_t count)
{
    ptrdiff_t unpaired = 0;
    while (unpaired < count && !lines[unpaired].partner)
        unpaired++;
    return unpaired;
}

static void align(Reach *reach, Range range, int key)
{
    for (Range rest = range; rest.a_count && rest.b_count;)
        rest = pair_some(reach, rest, key);
    for (ptrdiff_t x = 0, y = 0; key + 1 < KEY_COUNT && x < range.a_count && y < range.b_count;) {
        Range gap = {range.a + x, range.b + y, count_unpaired(range.a + x, range.a_count - x),
                     count_unpaired(range.b + y, range.b_count - y)};
        if (gap.a_count && gap.b_count)
            align(reach, gap, key + 1);
        x += gap.a_count + 1;
        y += gap.b_count + 1;
    }
}

void align_units(Unit *a, Unit *b)
{
    Reach reach = array_of(ptrdiff_t);
    Range all = {utarray_front(&a->lines), utarray_front(&b->lines), utarray_len(&a->lines),
                 utarray_len(&b->lines)};
    align(&reach, all, KEY_CONTEXT);
    utarray_done(&reach);
}

void unalign_unit(Unit *unit)
{
    for_each_line(line, unit)
        line->partner = NULL;
}
