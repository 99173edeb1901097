/* reports.c: keep the diagnostics of a call, and turn them into warnings or an exception after it.
 *
 * The library reports while the GIL may be released, so they are kept in plain C until then. */
#include "api/python/binding.h"

static bool make_room(Reports *reports)
{
    if (reports->count < reports->capacity)
        return true;
    size_t capacity = 2 * reports->capacity + 4;
    Report *items = reallocarray(reports->items, capacity, sizeof *items);
    if (items) {
        reports->items = items;
        reports->capacity = capacity;
    }
    return items;
}

void keep_report(const pith_diagnostic *diagnostic, void *user)
{
    Reports *reports = user;
    pith_location at = diagnostic->location;
    bool has_room = !diagnostic->is_out_of_memory && make_room(reports);
    char *message = has_room ? strdup(diagnostic->message) : NULL;
    if (message)
        reports->items[reports->count++] = (Report){
            diagnostic->severity, message, at.file ? strdup(at.file) : NULL, at.line, at.column};
    else
        reports->out_of_memory = true;
}

static void drop_new_reports(Reports *reports)
{
    while (reports->count > reports->first_new) {
        Report *report = &reports->items[--reports->count];
        free(report->message);
        free(report->file);
    }
}

void reports_free(Reports *reports)
{
    reports->first_new = 0;
    drop_new_reports(reports);
    free(reports->items);
}

/* Five items for each, since making a tuple could start the collector. */
static PyObject *list_new_reports(const Reports *reports)
{
    OWNED PyObject *list = list_new();
    for (size_t i = reports->first_new; i < reports->count; i++) {
        const Report *report = &reports->items[i];
        if (!list_add(list, PyLong_FromLong(report->severity)) ||
            !list_add(list, string_new(report->message)) ||
            !list_add(list, string_new(report->file)) ||
            !list_add(list, PyLong_FromUnsignedLong(report->line)) ||
            !list_add(list, PyLong_FromUnsignedLong(report->column)))
            return NULL;
    }
    return Py_XNewRef(list);
}

bool reports_deliver(Context *context, bool succeeded)
{
    Reports *reports = &context->reports;
    if (succeeded && reports->count == reports->first_new && !reports->out_of_memory)
        return true;
    OWNED PyObject *list = reports->out_of_memory ? NULL : list_new_reports(reports);
    reports->out_of_memory = false;
    /* An error fails the pass that it occurs in even if Python catches it, so `run` needs it too.
     */
    if (context->run && !succeeded)
        reports->first_new = reports->count;
    drop_new_reports(reports);
    if (!list)
        return PyErr_NoMemory();
    OWNED PyObject *result = call_support(succeeded ? "warn" : "fail", "(O)", list);
    return result && (succeeded || refuse(PyExc_SystemError, "pith lost an error"));
}

void *perform(Context *context, Work *work, Job job)
{
    job.context = context->pointer;
    void *result = on_large_stack(&context->reports, work, &job);
    return reports_deliver(context, result) ? result : NULL;
}

void *perform_long(Context *context, Work *work, Job job)
{
    job.context = context->pointer;
    PyThreadState *state = PyEval_SaveThread();
    void *result = on_large_stack(&context->reports, work, &job);
    PyEval_RestoreThread(state);
    return result;
}
