/* report.c: a `-` line for each op that went, a `+` line for each that came, and both for one
 * that changed, under the name of their function. */
#include "tools/diff/report.h"
#include "tools/diff/hidden.h"
#include "tools/diff/pair.h"
#include "tools/diff/show.h"
#include <stdio.h>

typedef struct Side {
    const Listing *listing; /* of the current unit */
    char sign;
    UT_array ops;      /* of pith_op *: those of the current unit that are to be shown */
    UT_array texts;    /* of char *: the text of each of those ops */
    char **last_shown; /* in `texts`; NULL at first */
} Side;

typedef struct Change {
    Side *side;
    const Line *line;
    char *note; /* what differs but is not in its text, or NULL */
} Change;

typedef struct Report {
    Side before, after;
    UT_array changes; /* of Change, in the current unit */
    Hidden hidden;
    Style *style;
    const pith_dump *dump; /* that the later units are from */
} Report;

/* Finding */

static bool same_value(const Report *report, const pith_value *before, const pith_value *after)
{
    return pith_value_index(before) == pith_value_index(after) &&
           listing_definer(report->before.listing, before)->partner ==
               listing_definer(report->after.listing, after);
}

static bool is_unchanged(const Report *report, const Unit *unit, const Line *line)
{
    /* The module around a dump is not the real one. A root is paired whatever its name. */
    if (line->item == unit->op && (unit->is_partial || unit->partner->is_partial))
        return true;
    if (line->item == unit->op && !unit->parent && unit->key.name != unit->partner->key.name)
        return false;
    if (line->keys[KEY_CONTENT] != line->partner->keys[KEY_CONTENT])
        return false;
    if (line->is_block)
        return true;
    for (size_t i = 0; i < line->reference_count; i++)
        if (!is_same_reference(unit, line, i))
            return false;
    const pith_op *before = line->item, *after = line->partner->item;
    for (size_t i = 0; i < pith_op_operand_count(before); i++)
        if (!same_value(report, pith_op_operand(before, i), pith_op_operand(after, i)))
            return false;
    for (size_t i = 0; i < pith_op_successor_count(before); i++)
        if (listing_line(report->before.listing, pith_op_successor(before, i))->partner !=
            listing_line(report->after.listing, pith_op_successor(after, i)))
            return false;
    return true;
}

/* An entry block needs no line of its own if the line of its op is shown. */
static void add_change(Report *report, Side *side, const Line *line, char *note)
{
    pith_op **last_op = utarray_back(&side->ops);
    if (line->is_block && !line->number && !note && last_op) {
        const pith_op *parent = pith_block_parent(line->item);
        if (!listing_line(side->listing, parent)->partner ||
            (*last_op == parent && pith_op_has_trait(parent, "Function")))
            return;
    }
    utarray_push_back(&report->changes, (&(Change){side, line, note}));
    if (!line->is_block)
        utarray_push_back(&side->ops, &line->item);
}

static void find_changes(Report *report, const Unit *before, const Unit *after)
{
    const Line *was = utarray_front(&before->lines), *was_end = was + utarray_len(&before->lines);
    const Line *now = utarray_front(&after->lines), *now_end = now + utarray_len(&after->lines);
    for (;; was++, now++) {
        while (was < was_end && !was->partner)
            add_change(report, &report->before, was++, NULL);
        while (now < now_end && !now->partner)
            add_change(report, &report->after, now++, NULL);
        if (was == was_end)
            return;
        hidden_compare(&report->hidden, was, now);
        if (report->hidden.notes[0] || !is_unchanged(report, before, was)) {
            add_change(report, &report->before, was, report->hidden.notes[0]);
            add_change(report, &report->after, now, report->hidden.notes[1]);
        }
    }
}

/* Showing */

/* An op that prints on several lines is put on one. */
static bool keep_text(void *user, const char *data, size_t size)
{
    Side *side = user;
    char *text = tool_allocate(size + 1), *end = text;
    for (size_t i = 0; i < size; i++) {
        *end++ = (char)(data[i] == '\n' ? ' ' : data[i]);
        if (data[i] == '\n')
            i += strspn(data + i + 1, " ");
    }
    utarray_push_back(&side->texts, &text);
    return true;
}

/* Turns the side's ops into its texts, and leaves no ops for the next unit. */
static void print_texts(Side *side, const Unit *unit)
{
    pith_op **ops = utarray_front(&side->ops);
    utarray_clear(&side->texts);
    side->last_shown = NULL;
    if (ops && !pith_print_outlines(side->listing->module, unit->op, ops, utarray_len(&side->ops),
                                    keep_text, side))
        exit(EXIT_TROUBLE);
    utarray_clear(&side->ops);
}

static void show_block(const Side *side, const Line *line)
{
    pith_context *context = pith_module_context(side->listing->module);
    size_t count = pith_block_argument_count(line->item);
    printf("^bb%zu", line->number);
    for (size_t i = 0; i < count; i++) {
        const char *type =
            pith_attr_text(context, pith_value_type(pith_block_argument(line->item, i)));
        if (!type)
            exit(EXIT_TROUBLE);
        fputs(i ? ", " : "(", stdout);
        show_text(type, strlen(type));
    }
    fputs(count ? "):" : ":", stdout);
}

static void show_change(const Report *report, Change change)
{
    Side *side = change.side;
    show_line_start(report->style->colour, side->sign, change.line->depth);
    if (change.line->is_block) {
        show_block(side, change.line);
    } else {
        side->last_shown = utarray_next(&side->texts, side->last_shown);
        show_text(*side->last_shown, strlen(*side->last_shown));
        free(*side->last_shown);
    }
    if (change.note) {
        fputs("  // ", stdout);
        show_text(change.note, strlen(change.note));
        free(change.note);
    }
    show_line_end(report->style->colour);
}

/* Either unit may be NULL. A unit that only one module has is shown by its first line. */
static void report_unit(Report *report, const Unit *before, const Unit *after)
{
    report->before.listing = before ? before->listing : NULL;
    report->after.listing = after ? after->listing : NULL;
    const Unit *unit = before ? before : after;
    if (before && after)
        find_changes(report, before, after);
    else
        add_change(report, before ? &report->before : &report->after, utarray_front(&unit->lines),
                   NULL);
    if (!utarray_len(&report->changes))
        return;
    print_texts(&report->before, before);
    print_texts(&report->after, after);
    show_pass(report->style, unit, report->dump);
    show_unit(report->style->colour, before, after);
    for (Change *change = NULL; (change = utarray_next(&report->changes, change));)
        show_change(report, *change);
    report->style->found = true;
    utarray_clear(&report->changes);
}

/* What a partial table lacks has neither gone nor come. */
static void report_changed_and_gone(Report *report, const Unit *before)
{
    report_unit(report, before, before->partner);
    for_each_child(child, before)
        if (child->partner)
            report_changed_and_gone(report, child);
        else if (!before->partner->is_partial)
            report_unit(report, child, NULL);
}

/* In a log, a unit that is new in its table may have been dumped by itself, and have a partner. */
static void report_new(Report *report, const Unit *after)
{
    for_each_child(child, after) {
        if (child->partner && !child->partner->parent->op)
            report_changed_and_gone(report, child->partner);
        if (!child->partner && after->partner && !after->partner->is_partial)
            report_unit(report, NULL, child);
        report_new(report, child);
    }
}

static Report report_open(Style *style, const Listing *later)
{
    return (Report){.before = {NULL, '-', array_of(pith_op *), .texts = array_of(char *)},
                    .after = {NULL, '+', array_of(pith_op *), .texts = array_of(char *)},
                    .changes = array_of(Change),
                    .hidden.context = pith_module_context(later->module),
                    .hidden.may_lack_blobs = later->may_lack_blobs,
                    .style = style,
                    .dump = &later->dump};
}

static void report_close(Report *report)
{
    hidden_free(&report->hidden);
    utarray_done(&report->changes);
    utarray_done(&report->before.ops);
    utarray_done(&report->before.texts);
    utarray_done(&report->after.ops);
    utarray_done(&report->after.texts);
}

void report_differences(Style *style, const Unit *after)
{
    Report report = report_open(style, after->listing);
    if (after->partner)
        report_changed_and_gone(&report, after->partner);
    else
        report_unit(&report, NULL, after);
    report_new(&report, after);
    report_close(&report);
}

void report_gone(Style *style, const Unit *unit, const Listing *later)
{
    Report report = report_open(style, later);
    report_unit(&report, unit, NULL);
    report_close(&report);
}
