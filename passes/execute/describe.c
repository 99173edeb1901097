/* describe.c: put the inputs of a trial, and the difference that it found, into words. */
#include "ir/ops/interface.h"
#include "passes/execute/outcome.h"

enum { ELEMENTS_SHOWN = 32, TEXT_SHOWN = 200 };

static const char *value_text(Arena *arena, Datum value, Type type)
{
    Array *a = value.kind == DATUM_RUNTIME ? (Array *)value.runtime : NULL;
    if (value.kind == DATUM_LIST) {
        Buffer out = buffer_growing(arena);
        for (size_t i = 0; i < value.count; i++)
            put_format(&out, "%s%s", i ? ", " : "",
                       value_text(arena, value.items[i], type->children[i]));
        return arena_format(arena, "(%s)", buffer_text(&out).data);
    }
    if (!a)
        return value.kind ? attr_text(arena->ctx, value.attr) : "freed";
    return a->storage ? array_text(arena, a, type, ELEMENTS_SHOWN) : "poison";
}

static void describe_arguments(Machine *m, void *data)
{
    Outcome *o = data;
    Datum arguments = outcome_inputs(o);
    Types types = function_inputs(function_type(o->function));
    Buffer out = buffer_growing(o->arena);
    Map places = {0};
    for (size_t i = 0; i < types.count; i++) {
        bool is_memref =
            types.items[i]->kind == TYPE_MEMREF && arguments.items[i].kind == DATUM_RUNTIME;
        void **place = is_memref ? map_slot(m->heap, &places, arguments.items[i].runtime) : NULL;
        put_text(&out, i ? ", " : "");
        if (place && *place)
            put_format(&out, "the same memory as #%zu", (uintptr_t)*place - 1);
        else
            put_text(&out, value_text(o->arena, arguments.items[i], types.items[i]));
        if (place && !*place)
            *place = (void *)(i + 1);
    }
    o->arguments = buffer_text(&out).data;
}

/* A large value shows only the element that differs. */
static const char *observation_text(Arena *arena, const Observation *item, const Observation *old,
                                    const Observation *new)
{
    const char *name = item->index == SIZE_MAX
                           ? item->what
                           : arena_format(arena, "%s #%zu", item->what, item->index);
    const Array *a = observed_array(item);
    if (!have_one_form(observed_array(old), observed_array(new)) ||
        array_check(a) <= ELEMENTS_SHOWN)
        return arena_format(arena, "%s is %s", name, value_text(arena, item->value, item->type));
    int64_t index = first_difference(observed_array(old), observed_array(new));
    int64_t *point = arena_array(arena, int64_t, a->rank);
    Array *element = array_view(a, (Ints){0});
    element->offset = index;
    for (size_t d = a->rank; d-- > 0; index /= a->sizes[d])
        point[d] = index % a->sizes[d];
    return arena_format(arena, "element %s of %s is %s",
                        sizes_text(a->machine, (Ints){point, a->rank}), name,
                        array_text(arena, element, array_element(a), 1));
}

/* From the start of the first line that differs. */
static const char *printed_text(Arena *arena, Str text, Str other)
{
    size_t same = 0, start = 0;
    for (; same < text.size && same < other.size && text.data[same] == other.data[same]; same++)
        start = text.data[same] == '\n' ? same + 1 : start;
    start = same - start > TEXT_SHOWN / 2 ? same - TEXT_SHOWN / 2 : start;
    if (start == text.size)
        return start ? "it prints no more" : "it prints nothing";
    size_t size = strcspn(text.data + start, "\n");
    return arena_format(arena, "it prints '%.*s'", (int)(size < TEXT_SHOWN ? size : TEXT_SHOWN),
                        text.data + start);
}

typedef struct Difference {
    Outcome *old, *new, *subject;
    ptrdiff_t place;
    const char *text;
} Difference;

static void describe_observation(UNUSED Machine *m, void *data)
{
    Difference *d = data;
    d->text = observation_text(d->old->arena, &d->subject->seen.items[d->place],
                               &d->old->seen.items[d->place], &d->new->seen.items[d->place]);
}

static const char *outcome_text(Difference d, Outcome *subject)
{
    Arena *arena = subject->arena;
    Machine *m = subject->version->machine;
    Outcome *other = subject == d.old ? d.new : d.old;
    if (d.place == IN_ENDING)
        return subject->ending ? stop_text(arena, &m->run.stop) : "it returns";
    if (d.place == IN_PRINTED_TEXT)
        return printed_text(arena, buffer_text(&subject->version->printed),
                            buffer_text(&other->version->printed));
    d.subject = subject;
    d.text = "too large to show";
    m->run.steps_left = INT64_MAX;
    machine_run(m, describe_observation, &d);
    return d.text;
}

void describe_difference(Versions *versions, Trial *trial, Outcome *old, Outcome *new,
                         ptrdiff_t difference)
{
    Difference d = {old, new, .place = difference};
    Arena *arena = versions->arena;
    trial->before = arena_copy_str(arena, str(outcome_text(d, d.old))).data;
    trial->after = arena_copy_str(arena, str(outcome_text(d, d.new))).data;
    trial->stopped_at = d.new->ending ? versions->new.machine->run.stop.op : NULL;
    Outcome again = outcome_start(d.old->arena, trial, &versions->old, trial->old, INT64_MAX);
    again.arguments = "";
    outcome_run(&again, describe_arguments);
    trial->arguments = arena_copy_str(arena, str(again.arguments)).data;
}
