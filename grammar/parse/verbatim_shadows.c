/* verbatim_shadows.c: names in unknown syntax that may be an outer value or a region's argument.
 *
 * In `toy.op (%c: index) {`, a `%c` that is already defined may be an operand, or an argument that
 * hides the outer value. It is read as both: an operand in the op's text, and a shadow argument
 * (see ir/ops/verbatim.h) in each later region that uses it. While those regions are read, the name
 * stands for a placeholder, so that the cost follows the uses and not names times regions. */
#include "grammar/parse/reader.h"
#include "ir/ops/verbatim.h"

struct Shadow {
    Argument placeholder;
    Name *name;
    Name outer; /* what the name meant before */
    uint32_t operand;
};

void begin_shadow(Reader *r, Shadows *shadows, ValueName use, uint32_t operand)
{
    Name *name = name_entry(r, &r->values, use.text);
    if (use.text.data[use.text.size] == '#' || !map_add(r->scratch, &shadows->names, name))
        return;
    Value value = {.type = type_unknown(r->ctx), .is_argument = 1};
    Shadow *shadow = arena_new(r->scratch, Shadow);
    *shadow = (Shadow){{.value = value}, name, *name, operand};
    vec_push(r->scratch, &shadows->all, shadow);
    name->text = use.text.data;
    name->value.first = &shadow->placeholder.value;
    name->value.count = 1;
}

void end_shadows(const Shadows *shadows)
{
    for_each_item(item, &shadows->all) {
        const Shadow *shadow = *item;
        shadow->name->text = shadow->outer.text;
        shadow->name->value.first = shadow->outer.value.first;
        shadow->name->value.count = shadow->outer.value.count;
    }
}

static size_t region_around(const Op *op, const Op *inner)
{
    while (op_parent(inner) != op)
        inner = op_parent(inner);
    return (size_t)(op_parent_region(inner) - op_region(op, 0));
}

/* `operands` has a list for each region: the operands that it has shadow arguments for. */
static void replace_placeholder(Reader *r, Op *op, Shadow *shadow, IntVec *operands)
{
    Value *placeholder = &shadow->placeholder.value, *outer = op_operand(op, shadow->operand);
    if (outer->type->kind == TYPE_UNKNOWN) /* as after any other use that states a type */
        outer->type = placeholder->type;
    for_each_use_safe(use, placeholder) {
        size_t region = region_around(op, use->owner);
        Block *entry = op_region(op, region)->first;
        if (!operands[region].count || vec_last(&operands[region]) != shadow->operand) {
            vec_push(r->scratch, &operands[region], shadow->operand);
            block_add_argument(r->ctx, entry, placeholder->type, op->loc);
        }
        use_set(use, vec_last(&entry->arguments));
    }
}

Attr add_shadow_arguments(Reader *r, Op *op, const Shadows *shadows)
{
    IntVec *operands = arena_array(r->scratch, IntVec, op->region_count);
    for_each_item(shadow, &shadows->all)
        replace_placeholder(r, op, *shadow, operands);
    Attr *lists = arena_array(r->scratch, Attr, op->region_count);
    for (size_t i = 0; i < op->region_count; i++)
        lists[i] = attr_int_array(r->ctx, common(r->ctx)->i32, ints_of(&operands[i]));
    return attr_array(r->ctx, (Attrs){lists, op->region_count});
}
