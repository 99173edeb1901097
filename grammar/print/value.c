/* value.c: print the names that names.c has given to values and blocks. */
#include "grammar/print/names.h"
#include "ir/ops/verbatim.h"

static const TextName *find_text_name(Printer *p, const Value *value)
{
    const Names *names = state_of(p)->names;
    uint32_t index = value->mark >> MARK_BITS;
    return names && index < names->text_names.count ? &names->text_names.items[index] : NULL;
}

/* Prints the name without a result's `#1`. Returns the results that share the name. */
static Span print_group_name(Printer *p, const Value *value)
{
    MarkKind kind = value->mark & ((1 << MARK_BITS) - 1);
    if (kind != MARK_TEXT) {
        put_char(p->out, '%');
        if (kind == MARK_ARGUMENT)
            print_text(p, "arg");
        put_unsigned(p->out, value->mark >> MARK_BITS);
        bool grouped = kind == MARK_NUMBERED_GROUP && !value->is_argument;
        return (Span){0, grouped ? value_op(value)->result_count : 1};
    }
    const TextName *name = find_text_name(p, value);
    if (!name) {
        print_text(p, "<<UNKNOWN SSA VALUE>>");
        return (Span){0, 1};
    }
    put_char(p->out, '%');
    put_str(p->out, spelling(state_of(p)->names, name));
    return name->results;
}

/* Not inlined, so that the fast path in print_value has no registers to save. */
NOT_INLINED static void print_any_value(Printer *p, const Value *value)
{
    if (unlikely(state_of(p)->recording) && value) {
        record_hole(p, value);
        return;
    }
    if (value && unlikely(value->mark == MARK_SHADOW))
        value = shadowed_value(value);
    if (unlikely(!value)) {
        print_text(p, "<<NULL VALUE>>");
        return;
    }
    Span group = print_group_name(p, value);
    if (group.count > 1) {
        put_char(p->out, '#');
        put_unsigned(p->out, value->index - group.first);
    }
}

void print_value(Printer *p, const Value *value)
{
    if (!value || state_of(p)->recording || !print_simple_name(p, value))
        print_any_value(p, value);
}

void print_values(Printer *p, Values values)
{
    for (size_t i = 0; i < values.count; i++) {
        print_comma(p, i);
        print_value(p, values_at(values, i));
    }
}

NOT_INLINED static void print_result_groups(Printer *p, const Op *op)
{
    for (uint32_t i = 0; i < op->result_count;) {
        print_comma(p, i);
        Span group = print_group_name(p, op_result(op, i));
        if (group.count > 1) {
            put_char(p->out, ':');
            put_unsigned(p->out, group.count);
        }
        i += group.count;
    }
}

void print_result_names(Printer *p, const Op *op)
{
    if (!op->result_count)
        return;
    if (op->result_count > 1 || !print_simple_name(p, op_result(op, 0)))
        print_result_groups(p, op);
    print_text(p, " = ");
}

void print_successor(Printer *p, const Block *block)
{
    if (!block) {
        print_text(p, "<<NULL BLOCK>>");
        return;
    }
    print_text(p, "^bb");
    put_unsigned(p->out, block->mark);
}
