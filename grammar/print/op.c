/* op.c: ops, blocks and regions. The generic form makes no assumption that the IR is valid. */
#include "grammar/print/custom.h"
#include "grammar/print/state.h"
#include "ir/ops/verbatim.h"
#include <stdlib.h>

enum { INDENT = 2 };

void print_entries(Printer *p, const char *keyword, const NamedAttr *entries, size_t count)
{
    if (!count)
        return;
    if (keyword) {
        put_char(p->out, ' ');
        print_text(p, keyword);
    }
    print_text(p, " {");
    for (size_t i = 0; i < count; i++) {
        print_comma(p, i);
        print_entry(p, entries[i]);
    }
    put_char(p->out, '}');
}

static bool is_elided(Attr name, const char *const *elided)
{
    for (; elided && *elided; elided++)
        if (**elided == *name->data && attr_is_text(name, *elided))
            return true;
    return false;
}

static bool is_in_order(NamedAttr a, NamedAttr b)
{
    return str_compare(attr_str(a.name), attr_str(b.name)) <= 0;
}

/* Both dictionaries are sorted by name, so they are merged. */
void print_op_attrs(Printer *p, const Op *op, const char *keyword, const char *const *elided)
{
    Attr a = op->def->registered ? op->properties : NULL, b = op->attributes;
    size_t a_count = dictionary_count(a), b_count = dictionary_count(b), count = 0;
    Arena *scratch = scratch_open(p->ctx);
    NamedAttr *entries = arena_alloc(scratch, (a_count + b_count) * sizeof *entries);
    for (size_t i = 0, j = 0; i < a_count || j < b_count;) {
        bool from_a =
            j == b_count || (i < a_count && is_in_order(dictionary_at(a, i), dictionary_at(b, j)));
        NamedAttr entry = from_a ? dictionary_at(a, i++) : dictionary_at(b, j++);
        if (!is_elided(entry.name, elided))
            entries[count++] = entry;
    }
    print_entries(p, keyword, entries, count);
    scratch_close(scratch);
}

void print_parameter(Printer *p, const Value *argument, Attr attributes, bool with_type)
{
    if (state_of(p)->is_dry_run) {
        dry_run_argument(p, argument);
        return;
    }
    print_value(p, argument);
    if (with_type) {
        print_text(p, ": ");
        print_type(p, argument->type);
    }
    if (dictionary_count(attributes)) {
        put_char(p->out, ' ');
        print_attr(p, attributes);
    }
    print_argument_location(p, value_loc(argument));
}

static int compare_block_numbers(const void *left, const void *right)
{
    uint32_t a = (*(Block *const *)left)->mark, b = (*(Block *const *)right)->mark;
    return (a > b) - (a < b);
}

static void print_predecessors(Printer *p, const Block *block)
{
    Arena *scratch = scratch_open(p->ctx);
    BlockVec blocks = {0};
    for_each_predecessor(edge, block)
        if (edge->owner->block)
            vec_push(scratch, &blocks, edge->owner->block);
    if (blocks.count > 1) {
        qsort(blocks.items, blocks.count, sizeof *blocks.items, compare_block_numbers);
        print_text(p, "  // ");
        put_unsigned(p->out, blocks.count);
        print_text(p, " preds: ");
    } else if (blocks.count) {
        print_text(p, "  // pred: ");
    } else if (!block_is_entry(block)) {
        print_text(p, "  // no predecessors");
    }
    for (size_t i = 0; i < blocks.count; i++) {
        print_comma(p, i);
        print_successor(p, blocks.items[i]);
    }
    scratch_close(scratch);
}

static void print_block_header(Printer *p, const Block *block)
{
    put_spaces(p->out, p->indent);
    print_successor(p, block);
    size_t count = written_arguments(block).count;
    for (size_t i = 0; i < count; i++) {
        print_text(p, i ? ", " : "(");
        print_parameter(p, block_argument(block, i), NULL, true);
    }
    print_text(p, count ? "):" : ":");
    print_predecessors(p, block);
    put_char(p->out, '\n');
}

const Op *first_hidden_op(const Block *block, unsigned region_flags)
{
    bool hidden = !(region_flags & REGION_TERMINATORS) && block->last &&
                  op_has(block->last, TRAIT_TERMINATOR);
    return hidden ? block->last : NULL;
}

void print_block_start(Printer *p, const Block *block, unsigned flags)
{
    if (state_of(p)->is_dry_run) {
        dry_run_block_start(p, block, flags);
        return;
    }
    p->indent -= INDENT;
    if (!block_is_entry(block) || (flags & REGION_EMPTY_BLOCK && !block->first) ||
        (flags & REGION_ENTRY_ARGUMENTS && written_arguments(block).count))
        print_block_header(p, block);
    p->indent += INDENT;
    if (p->options.value_users)
        print_argument_users(p, block);
}

static void name_regions_if_due(Printer *p, const Op *op)
{
    if (op->region_count && awaits_names(p, op))
        name_regions_of(p, op);
}

void print_op_in_block(Printer *p, const Op *op)
{
    if (state_of(p)->is_dry_run) {
        dry_run_op(p, op);
        return;
    }
    name_regions_if_due(p, op);
    print_op_line(p, op);
    put_char(p->out, '\n');
}

void print_region(Printer *p, const Region *region, unsigned flags)
{
    PrintState *state = state_of(p);
    if (p->options.skip_regions) {
        print_text(p, "{...}");
        return;
    }
    if (state->is_dry_run) {
        print_region_lines(p, region, flags);
        return;
    }
    Attr outer_dialect = state->default_dialect;
    const TraitUse *trait = op_trait(region->op, TRAIT_DEFAULT_DIALECT);
    /* Only the custom form tells a reader the default dialect. */
    bool has_default = trait && format_can_print(p->ctx, region->op);
    state->default_dialect = has_default ? trait->arguments[0].name : NULL;
    print_text(p, "{\n");
    p->indent += INDENT;
    print_region_lines(p, region, flags);
    p->indent -= INDENT;
    put_spaces(p->out, p->indent);
    put_char(p->out, '}');
    state->default_dialect = outer_dialect;
}

void print_successors_in(Printer *p, const Op *op, Span span)
{
    for (size_t i = 0; i < span.count; i++) {
        print_comma(p, i);
        print_successor(p, op_successor(op, span.first + i));
    }
}

static void print_regions(Printer *p, const Op *op)
{
    print_text(p, " (");
    for (size_t i = 0; i < op->region_count; i++) {
        print_comma(p, i);
        print_region(p, op_region(op, i),
                     REGION_ENTRY_ARGUMENTS | REGION_TERMINATORS | REGION_EMPTY_BLOCK);
    }
    put_char(p->out, ')');
}

static void print_generic_syntax(Printer *p, const Op *op)
{
    if (state_of(p)->is_dry_run) {
        dry_run_generic_op(p, op);
        return;
    }
    print_stored(p, op->def->name);
    put_char(p->out, '(');
    print_values(p, op_operands(op));
    put_char(p->out, ')');
    if (op->successor_count) {
        put_char(p->out, '[');
        print_successors_in(p, op, (Span){0, op->successor_count});
        put_char(p->out, ']');
    }
    Attr attributes = op->attributes;
    if (op->def->registered && trait_set_has(&op->def->dialect->traits, TRAIT_NO_PROPERTIES)) {
        attributes = dictionary_merged(p->ctx, attributes, op->properties);
    } else if (op->properties) {
        print_text(p, " <");
        print_attr(p, op->properties);
        put_char(p->out, '>');
    }
    if (op->region_count)
        print_regions(p, op);
    if (dictionary_count(attributes)) {
        put_char(p->out, ' ');
        print_attr(p, attributes);
    }
    print_text(p, " : ");
    print_functional_type(p, op_operands(op), op_results(op));
}

/* Returns the previous setting, for the caller to restore. */
static bool choose_boolean_form(Printer *p, const Op *op)
{
    bool outer = p->byte_booleans;
    p->byte_booleans = trait_set_has(&op->def->dialect->traits, TRAIT_BYTE_BOOLEANS);
    return outer;
}

void print_generic_op(Printer *p, const Op *op)
{
    name_regions_if_due(p, op);
    bool outer = choose_boolean_form(p, op);
    print_generic_syntax(p, op);
    p->byte_booleans = outer;
}

/* The default dialect is left out, unless the rest of the name has a dot: the parser would take the
 * part before that dot for a dialect. */
static void print_op_name(Printer *p, const OpDef *def)
{
    Str name = attr_str(def->name);
    if (def->dialect->name == state_of(p)->default_dialect) {
        Str rest = str_between(name.data + def->dialect->name->size + 1, name.data + name.size);
        if (!memchr(rest.data, '.', rest.size))
            name = rest;
    }
    put_str(p->out, name);
}

static void print_custom_syntax(Printer *p, const Op *op)
{
    Arena *outer = p->scratch;
    p->scratch = scratch_open(p->ctx);
    print_op_name(p, op->def);
    format_print_op(p, op);
    scratch_close(p->scratch);
    p->scratch = outer;
}

void print_op_syntax(Printer *p, const Op *op)
{
    bool outer = choose_boolean_form(p, op);
    prefetch_terms_after(op->attributes ? op->attributes : op->properties);
    if (op_is_verbatim(op))
        print_verbatim_op(p, op);
    else if (p->options.generic || !op->def->format || !format_can_print(p->ctx, op))
        print_generic_syntax(p, op);
    else
        print_custom_syntax(p, op);
    p->byte_booleans = outer;
}

void print_inline_op(Printer *p, const Op *op)
{
    if (state_of(p)->is_dry_run) {
        dry_run_op(p, op);
        return;
    }
    name_regions_if_due(p, op);
    print_op_syntax(p, op);
}

void print_op_line(Printer *p, const Op *op)
{
    p->ctx->blame = op->loc;
    put_spaces(p->out, p->indent);
    print_result_names(p, op);
    if (!print_from_template(p, op))
        print_op_syntax(p, op);
    print_op_location(p, op->loc);
    if (p->options.value_users)
        print_op_users(p, op);
}
