/* timing.c: the report is laid out as MLIR's. Passes that ran in parallel show the sum of their
 * times on all threads, which may be more than the time of the pipeline around them. */
#include "driver/timing.h"
#include "ir/support/clock.h"
#include "ir/verify/verifier.h"
#include <inttypes.h>
#include <stdlib.h>

typedef struct Row {
    const char *name;
    uint64_t time;
    unsigned depth;
} Row;

typedef struct TimingReport {
    Arena *arena;
    bool as_list;
    Vec(Row) rows;
} TimingReport;

static void add_row(TimingReport *report, const char *name, uint64_t time, unsigned depth)
{
    for (size_t i = 0; report->as_list && i < report->rows.count; i++) {
        if (strcmp(report->rows.items[i].name, name) == 0) {
            report->rows.items[i].time += time;
            return;
        }
    }
    vec_push(report->arena, &report->rows, (Row){name, time, report->as_list ? 0 : depth});
}

const char *step_title(Arena *arena, const Step *step)
{
    if (step->info)
        return step->info->title ? step->info->title : step->info->name;
    Attr anchor = step->inner.items[0]->anchor;
    return arena_format(arena, "'%s' Pipeline", anchor ? anchor->data : "any");
}

/* Returns the time of all its steps. */
static uint64_t add_pipeline(TimingReport *report, const Pipeline *pipeline)
{
    uint64_t total = 0;
    for_each_item(step, &pipeline->steps) {
        total += (*step)->nanoseconds;
        add_row(report, step_title(report->arena, *step), (*step)->nanoseconds, pipeline->depth);
        for_each_item(inner, &(*step)->inner)
            add_pipeline(report, *inner);
    }
    return total;
}

static int slowest_first(const void *a, const void *b)
{
    uint64_t first = ((const Row *)a)->time, second = ((const Row *)b)->time;
    return (first < second) - (first > second);
}

static void put_seconds(Buffer *out, uint64_t time, int width)
{
    put_format(out, "%*" PRIu64 ".%04" PRIu64, width, time / 1000000000, time / 100000 % 10000);
}

static void put_percentage(Buffer *out, uint64_t time, uint64_t total)
{
    uint64_t thousandths = total ? time * 1000 / total : 0;
    put_format(out, "%3" PRIu64 ".%" PRIu64, thousandths / 10, thousandths % 10);
}

void put_report_heading(Buffer *out, const char *subject)
{
    static const char rule[] =
        "===-------------------------------------------------------------------------===\n";
    put_format(out, "%s%25s... %s report ...\n%s", rule, "", subject, rule);
}

static void put_table(Buffer *out, const TimingReport *report, uint64_t total)
{
    put_report_heading(out, "Execution time");
    put_text(out, "  Total Execution Time: ");
    put_seconds(out, total, 1);
    put_text(out, " seconds\n\n  ----Wall Time----  ----Name----\n");
    for_each_item(row, &report->rows) {
        put_seconds(out, row->time, 5);
        put_text(out, " (");
        put_percentage(out, row->time, total);
        put_format(out, "%%)  %*s%s\n", 2 * (int)row->depth, "", row->name);
    }
}

/* As in MLIR, a list of inner rows ends in `{}`, and "Rest" and "Total" have none. */
static void put_json(Buffer *out, const TimingReport *report, uint64_t total)
{
    put_text(out, "[\n");
    for (const Row *row = report->rows.items, *last = &vec_last(&report->rows);; row++) {
        put_format(out, "%*s{\"wall\": {\"duration\": ", 2 * (int)row->depth, "");
        put_seconds(out, row->time, 3);
        put_text(out, ", \"percentage\": ");
        put_percentage(out, row->time, total);
        put_format(out, "}, \"name\": \"%s\"", row->name);
        if (row == last)
            break;
        bool has_list = !report->as_list && row + 1 < last;
        put_text(out, has_list ? ", \"passes\": [\n" : "},\n");
        for (int depth = (int)row->depth; has_list && depth >= (int)row[1].depth; depth--)
            put_format(out, "%*s{}]},\n", 2 * depth, "");
    }
    put_text(out, "}\n]\n");
}

void timing_report(Buffer *out, const Timing *timing, const Pipeline *pipeline, const Flags *flags)
{
    uint64_t total = clock_nanoseconds() - timing->start;
    TimingReport report = {.arena = out->arena, .as_list = flags->timing_display == DISPLAY_LIST};
    add_row(&report, "Parser", timing->parser, 0);
    add_row(&report, "Verifier", timing->verifier, 0);
    uint64_t passes = add_pipeline(&report, pipeline);
    add_row(&report, "Output", timing->output, 0);
    if (report.as_list)
        qsort(report.rows.items, report.rows.count, sizeof(Row), slowest_first);
    add_row(&report, "Rest", total - timing->parser - timing->verifier - passes - timing->output,
            0);
    add_row(&report, "Total", total, 0);
    (flags->timing_format == FORMAT_JSON ? put_json : put_table)(out, &report, total);
}
