/* sort.c: work out the sort of an expression from those of its parts. */
#include "language/sort.h"
#include "ir/expr/meaning.h"

enum { AS_ANY_ATTR = AS_NUMBER | AS_STRING | AS_LIST | AS_TYPE | AS_ATTR | AS_OWNER | AS_TERM };

const Sort sort_unknown = {.uses = AS_ANYTHING, "anything"};
const Sort sort_number = {.uses = AS_NUMBER, "a number"};
const Sort sort_value = {.uses = AS_VALUE | AS_TYPE | AS_OWNER, "a value"};
const Sort sort_attr = {.uses = AS_ANY_ATTR, "an attribute"};
const Sort sort_type = {.uses = AS_TYPE | AS_ATTR | AS_LIST | AS_OWNER, "a type"};
static const Sort sort_string = {.uses = AS_STRING | AS_ATTR, "a string"};
static const Sort sort_list = {.uses = AS_LIST, "a list"};
static const Sort sort_op = {.uses = AS_OP | AS_OWNER, "an op"};
static const Sort sort_part = {.uses = AS_PART, "a region or a block"};
static const Sort sort_function = {.uses = AS_FUNCTION, "a function"};

static const Sort *keep(Context *ctx, Sort sort)
{
    return arena_copy(ctx->lasting, &sort, sizeof sort);
}

const Sort *sort_of_list(Context *ctx, const Sort *item)
{
    return keep(ctx, (Sort){AS_LIST, "a list", .item = item});
}

const Sort *sort_of_op(Context *ctx, const OpDef *def, bool is_value)
{
    Sort sort = is_value ? sort_value : sort_op;
    if (is_value) {
        sort.producer = def;
    } else if (def && def->registered) {
        sort.layout = &def->layout;
        sort.owner = def->name;
    }
    return keep(ctx, sort);
}

/* Slots and constants */

static bool allows_only(const Constraint *constraint, uint64_t kinds)
{
    return constraint && constraint->kinds && !(constraint->kinds & ~kinds);
}

static Sort with_parameters(Sort sort, const TermDef *def)
{
    if (def) {
        sort.layout = &def->layout;
        sort.owner = def->name;
    }
    return sort;
}

static Sort sort_of_property(const Constraint *constraint)
{
    if (constraint && (constraint->form == FORM_ENUM || allows_only(constraint, 1 << ATTR_INTEGER)))
        return (Sort){.uses = AS_NUMBER | AS_TYPE | AS_ATTR, "an integer attribute"};
    if (allows_only(constraint, 1 << ATTR_STRING))
        return sort_string;
    if (allows_only(constraint, 1 << ATTR_ARRAY | 1 << ATTR_DENSE_ARRAY))
        return (Sort){.uses = AS_LIST | AS_ATTR, "an array"};
    return sort_attr;
}

const Sort *sort_of_slot(Context *ctx, const Slot *slot)
{
    const Constraint *constraint = slot->constraint;
    Sort one = slot->kind == SLOT_PROPERTY ? sort_of_property(constraint)
               : slot->kind <= SLOT_RESULT ? sort_value
                                           : sort_part;
    if (allows_only(constraint, (1 << TYPE_UNKNOWN) - 1) && slot->kind <= SLOT_RESULT)
        one.uses &= ~(unsigned)AS_OWNER;
    bool is_declared = constraint && constraint->form == FORM_DECLARED;
    const Sort *sort = keep(ctx, with_parameters(one, is_declared ? constraint->def : NULL));
    for (Arity arity = ARITY_MANY; arity <= slot->arity; arity++)
        sort = sort_of_list(ctx, sort);
    return sort;
}

static const Sort *sort_of_constant(Datum datum)
{
    if (datum.kind == DATUM_INT || datum.kind == DATUM_BOOL)
        return &sort_number;
    if (datum.kind != DATUM_ATTR)
        return datum.kind == DATUM_LIST ? &sort_list : &sort_unknown;
    return datum.attr->kind == ATTR_STRING ? &sort_string
           : attr_is_type(datum.attr)      ? &sort_type
                                           : &sort_attr;
}

/* Calls and members */

static bool is_among(const char *name, const char *names)
{
    size_t size = strlen(name);
    for (const char *at = names; (at = strstr(at, name)); at += size)
        if (at > names && at[-1] == ' ' && at[size] == ' ')
            return true;
    return false;
}

/* A function that is not listed may give anything. */
static const Sort *sort_of_call(Context *ctx, const Expr *call, const char *name)
{
    static const struct {
        const Sort *sort;
        bool is_list;
        const char *names;
    } results[] = {
        {&sort_number, false,
         " len all any count find same unique sum product abs rank width offset "
         "element_count is_static dims symbols has_trait compatible "},
        {&sort_number, true, " range shape strides "},
        {&sort_string, false, " text join "},
        {&sort_type, false, " element with_element with_shape integer tensor memref vector "},
        {&sort_attr, false, " constant splat layout encoding memory_space affine_map "},
        {&sort_value, true, " operands arguments "},
        {&sort_op, false, " parent first_op terminator lookup "},
        {&sort_op, true, " ops users ancestors nested_ops "},
        {&sort_part, true, " regions blocks successors "},
        {&sort_unknown, true, " results sorted reverse flatten pick drop repeat keys mixed "},
    };
    if (is_among(name, " name dialect kind signedness float_class "))
        return keep(ctx, (Sort){sort_string.uses, sort_string.noun, .function = name});
    if (is_among(name, " defining_op "))
        return sort_of_op(ctx, sort_of(ctx, call->operands[0])->producer, false);
    for (size_t i = 0; i < countof(results); i++)
        if (is_among(name, results[i].names))
            return results[i].is_list ? sort_of_list(ctx, results[i].sort) : results[i].sort;
    return &sort_unknown;
}

static const Sort *sort_of_index(Context *ctx, const Sort *owner, const Expr *index)
{
    Attr name = index->kind == EXPR_CONSTANT ? datum_as_attr(index->constant) : NULL;
    if (!attr_is(name, ATTR_STRING))
        return sort_of_item(owner);
    const Slot *slot = owner->layout ? layout_find(owner->layout, attr_str(name)) : NULL;
    for (size_t i = 0; owner->record && i < owner->record->count; i += 2)
        if (owner->record->operands[i]->constant.attr == name)
            return sort_of(ctx, owner->record->operands[i + 1]);
    return slot ? sort_of_slot(ctx, slot) : &sort_unknown;
}

static const Sort *work_out(Context *ctx, const Expr *expr)
{
    const Expr *const *operands = expr->operands;
    switch (expr->kind) {
    case EXPR_CONSTANT: return sort_of_constant(expr->constant);
    case EXPR_SLOT: return sort_of_slot(ctx, expr->slot);
    case EXPR_LIST: return &sort_list;
    case EXPR_FOR: return sort_of_list(ctx, sort_of(ctx, operands[2]));
    case EXPR_SLICE: return sort_of_list(ctx, sort_of_item(sort_of(ctx, operands[0])));
    case EXPR_MESSAGE:
    case EXPR_KEYWORD: return &sort_string;
    case EXPR_BUILD: return keep(ctx, with_parameters(sort_attr, expr->def));
    case EXPR_HOOK: return sort_of_call(ctx, expr, expr->hook->name);
    case EXPR_RUN: return sort_of_call(ctx, expr, expr->run->name);
    case EXPR_LET: return sort_of(ctx, expr->body);
    case EXPR_BLOCK: return sort_of(ctx, operands[expr->count - 1]);
    case EXPR_RECORD: return keep(ctx, (Sort){AS_OWNER, "a record", .record = expr});
    case EXPR_LAMBDA: return &sort_function;
    case EXPR_REGION: return &sort_part;
    case EXPR_INDEX: return sort_of_index(ctx, sort_of(ctx, operands[0]), operands[1]);
    case EXPR_NOT:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IS: return &sort_number;
    default:
        return expr->kind >= EXPR_IN && expr->kind <= EXPR_AT_LEAST ? &sort_number : &sort_unknown;
    }
}

const Sort *sort_of(Context *ctx, const Expr *expr)
{
    if (!expr->sort)
        ((Expr *)expr)->sort = work_out(ctx, expr);
    return expr->sort;
}
