/* expr.c: evaluate a compiled expression. Recursion follows its depth, which is bounded. */
#include "ir/expr/builtin_affine.h"
#include "ir/expr/constraint.h"
#include "ir/expr/functions.h"
#include "ir/expr/meaning.h"
#include "ir/support/buffer.h"
#include "ir/terms/affine.h"

/* Most operands are leaves, which are not worth a call. */
static inline Datum operand_of(Eval *eval, const Expr *expr, size_t index)
{
    const Expr *operand = expr->operands[index];
    if (operand->kind == EXPR_VARIABLE)
        return eval->variables[operand->variable];
    return operand->kind == EXPR_CONSTANT ? operand->constant : expr_eval(eval, operand);
}

/* Slots */

static Datum nested_values(Eval *eval, const Op *op, const Slot *slot)
{
    Datum all = datum_values(eval, op_slot_values(op, slot));
    Ints sizes;
    if (!datum_as_ints(eval, datum_attr(op_slot_attr(op, slot->segments)), &sizes))
        return NO_DATUM;
    Datum *lists = eval_new_items(eval, sizes.count);
    size_t first = 0;
    for (size_t i = 0; i < sizes.count; i++) {
        if ((uint64_t)sizes.items[i] > all.count - first)
            return NO_DATUM;
        lists[i] = datum_list(all.items + first, (size_t)sizes.items[i]);
        first += lists[i].count;
    }
    return datum_list(lists, sizes.count);
}

Datum eval_op_slot(Eval *eval, const Op *op, const Slot *slot)
{
    if (slot->kind == SLOT_PROPERTY)
        return datum_attr(op_slot_attr(op, slot));
    if (slot->arity == ARITY_NESTED)
        return nested_values(eval, op, slot);
    Span span = op_span(op, slot);
    if (slot->arity != ARITY_MANY && span.count == 0)
        return NO_DATUM;
    if (slot->kind == SLOT_REGION || slot->kind == SLOT_SUCCESSOR) {
        eval->saw_ir = true;
        if (slot->kind == SLOT_REGION && slot->arity != ARITY_MANY)
            return (Datum){.kind = DATUM_REGION, .region = op_region(op, span.first)};
        Datum parts = datum_parts(eval, op, slot->kind, span);
        return slot->arity == ARITY_MANY ? parts : parts.items[0];
    }
    Values all = slot->kind == SLOT_OPERAND ? op_operands(op) : op_results(op);
    if (slot->arity == ARITY_MANY)
        return datum_values(eval, values_slice(all, span.first, span.count));
    return datum_value(values_at(all, span.first));
}

static Datum term_slot(Attr term, const Slot *slot)
{
    Attr parameter = term->children[slot->index];
    return datum_attr(parameter ? parameter : slot->default_value);
}

static Datum read_slot(Eval *eval, const Slot *slot)
{
    if (eval->term)
        return term_slot(eval->term, slot);
    if (eval->read_slot)
        return eval->read_slot(eval, slot);
    return eval->op ? eval_op_slot(eval, eval->op, slot) : NO_DATUM;
}

static Datum op_member(Eval *eval, const Op *op, Attr name)
{
    const Slot *slot = layout_find(&op->def->layout, attr_str(name));
    return slot ? eval_op_slot(eval, op, slot) : datum_attr(op_find_attr(op, name));
}

static Datum member(Eval *eval, Datum owner, Attr name)
{
    if (owner.kind == DATUM_OP)
        return op_member(eval, owner.op, name);
    if (owner.kind == DATUM_RECORD)
        return record_field(owner, name);
    Attr attr = owner.kind == DATUM_VALUE ? owner.value->type : datum_as_attr(owner);
    if (attr_is(attr, ATTR_DICTIONARY))
        return datum_attr(dictionary_find(attr, name));
    if (attr_is_affine_expr(attr))
        return affine_member(eval, attr, name);
    const TermDef *def = term_def(attr);
    const Slot *slot = def ? layout_find(&def->layout, attr_str(name)) : NULL;
    return slot ? term_slot(attr, slot) : NO_DATUM;
}

/* Lists */

static Datum *eval_operands(Eval *eval, const Expr *expr)
{
    Datum *items = eval_new_items(eval, expr->count);
    for (size_t i = 0; i < expr->count; i++)
        items[i] = operand_of(eval, expr, i);
    return items;
}

static Datum item_at(Eval *eval, Datum list, Datum position)
{
    if (attr_is(datum_as_attr(position), ATTR_STRING))
        return member(eval, list, position.attr);
    if (list.kind == DATUM_VALUE && eval->read_step && position.number == 1)
        return datum_attr(list.value->type);
    int64_t index, length = datum_length(list);
    if (!datum_as_int(position, &index) || index >= length || index < -length)
        return NO_DATUM;
    return datum_item(eval, list, (size_t)(index < 0 ? index + length : index));
}

static size_t clamp_index(int64_t index, int64_t length)
{
    if (index < 0)
        index += length;
    return (size_t)(index < 0 ? 0 : index > length ? length : index);
}

NOT_INLINED static Datum slice(Eval *eval, const Datum *operands)
{
    Datum list = datum_as_list(eval, operands[0]);
    int64_t from, to;
    if (!list.kind || !datum_as_int(operands[1], &from) || !datum_as_int(operands[2], &to))
        return NO_DATUM;
    size_t first = clamp_index(from, list.count), end = clamp_index(to, list.count);
    return first < end ? datum_list(list.items + first, end - first) : datum_list(NULL, 0);
}

static Datum contains(Eval *eval, Datum list, Datum item)
{
    return datum_length(list) < 0 ? NO_DATUM : datum_bool(datum_find(eval, list, item) >= 0);
}

NOT_INLINED static Datum comprehension(Eval *eval, const Expr *expr)
{
    Datum list = datum_as_list(eval, operand_of(eval, expr, 0));
    if (!list.kind)
        return NO_DATUM;
    eval_spend(eval, (uint64_t)list.count * expr->weight);
    Datum *outer = eval_extend_variables(eval, expr->variable, 2), *inner = eval->variables;
    Datum *items = eval_new_items(eval, list.count);
    size_t count = 0;
    Map *invariants = eval_enter_loop(eval, list.count);
    for (size_t i = 0; i < list.count; i++) {
        inner[expr->variable] = datum_int((int64_t)i);
        inner[expr->variable + 1] = list.items[i];
        if (expr_holds(eval, expr->operands[1]))
            items[count++] = operand_of(eval, expr, 2);
    }
    eval->variables = outer;
    eval->invariants = invariants;
    return datum_list(items, count);
}

NOT_INLINED static Datum message(Eval *eval, const Datum *parts, size_t count)
{
    Buffer out = buffer_growing(eval->arena);
    for (size_t i = 0; i < count; i++)
        put_datum(eval, &out, parts[i], true);
    return datum_string(eval, buffer_text(&out));
}

static Datum concatenate(Eval *eval, Datum left, Datum right)
{
    if (attr_is(datum_as_attr(left), ATTR_STRING) && attr_is(datum_as_attr(right), ATTR_STRING))
        return message(eval, (Datum[]){left, right}, 2);
    Datum a = datum_as_list(eval, left), b = datum_as_list(eval, right);
    if (!a.kind || !b.kind)
        return NO_DATUM;
    size_t count = (size_t)a.count + b.count;
    Datum *items = eval_new_items(eval, count);
    for (size_t i = 0; i < count; i++)
        items[i] = i < a.count ? a.items[i] : b.items[i - a.count];
    return datum_list(items, count);
}

/* Operators */

static Datum arithmetic(ExprKind kind, int64_t a, int64_t b)
{
    int64_t result;
    bool divides = b != 0 && !(a == INT64_MIN && b == -1), shifts = b >= 0 && b < 64;
    switch (kind) {
    case EXPR_LESS: return datum_bool(a < b);
    case EXPR_AT_MOST: return datum_bool(a <= b);
    case EXPR_GREATER: return datum_bool(a > b);
    case EXPR_AT_LEAST: return datum_bool(a >= b);
    case EXPR_ADD: return __builtin_add_overflow(a, b, &result) ? NO_DATUM : datum_int(result);
    case EXPR_SUBTRACT: return __builtin_sub_overflow(a, b, &result) ? NO_DATUM : datum_int(result);
    case EXPR_MULTIPLY: return __builtin_mul_overflow(a, b, &result) ? NO_DATUM : datum_int(result);
    case EXPR_DIVIDE: return divides ? datum_int(a / b) : NO_DATUM;
    case EXPR_REMAINDER: return divides ? datum_int(a % b) : NO_DATUM;
    case EXPR_SHIFT_LEFT:
        return !shifts || __builtin_mul_overflow(a, (uint64_t)1 << b, &result) ? NO_DATUM
                                                                               : datum_int(result);
    case EXPR_SHIFT_RIGHT: return shifts ? datum_int(a >> b) : NO_DATUM;
    case EXPR_BIT_AND: return datum_int(a & b);
    case EXPR_BIT_OR: return datum_int(a | b);
    default: return datum_int(a ^ b);
    }
}

NOT_INLINED static Datum binary(Eval *eval, const Expr *expr)
{
    Datum left = operand_of(eval, expr, 0), right = operand_of(eval, expr, 1);
    switch (expr->kind) {
    case EXPR_INDEX: return item_at(eval, left, right);
    case EXPR_IN: return contains(eval, right, left);
    case EXPR_EQUAL: return datum_bool(datum_equal(eval, left, right));
    case EXPR_UNEQUAL: return datum_bool(!datum_equal(eval, left, right));
    default: break;
    }
    int64_t a, b;
    if (datum_as_int(left, &a) && datum_as_int(right, &b))
        return arithmetic(expr->kind, a, b);
    if (attr_is_affine_expr(datum_as_attr(left)) || attr_is_affine_expr(datum_as_attr(right)))
        return affine_operator(eval, expr->kind, left, right);
    return expr->kind == EXPR_ADD ? concatenate(eval, left, right) : NO_DATUM;
}

/* Whether the truth of any operand is `wanted`. */
static bool any_operand_is(Eval *eval, const Expr *expr, bool wanted)
{
    for (size_t i = 0; i < expr->count; i++)
        if (expr_holds(eval, expr->operands[i]) == wanted)
            return true;
    return false;
}

static bool is_in_enum(const EnumDef *enumeration, Attr attr)
{
    if (!attr_is(attr, ATTR_INTEGER) || attr_type(attr) != enumeration->type)
        return false;
    uint64_t value = attr_words(attr)[0], known_bits = 0;
    for_each_item(item, &enumeration->cases) {
        if (item->value == value)
            return true;
        known_bits |= item->value;
    }
    return enumeration->separator && !(value & ~known_bits);
}

static Datum keyword_of(const EnumDef *enumeration, Datum datum)
{
    int64_t value;
    if (datum_as_int(datum, &value))
        for_each_item(item, &enumeration->cases)
            if (item->value == (uint64_t)value)
                return datum_attr(item->name);
    return NO_DATUM;
}

static bool is_of_kind(const Expr *expr, Datum datum)
{
    Attr attr = datum_as_attr(datum);
    return attr && expr->kinds >> attr->kind & 1;
}

NOT_INLINED static Datum unary(Eval *eval, const Expr *expr)
{
    Datum operand = operand_of(eval, expr, 0);
    Attr attr = datum_as_attr(operand);
    switch (expr->kind) {
    case EXPR_NOT: return datum_bool(!datum_holds(operand));
    case EXPR_IS: return datum_bool(constraint_holds(eval, expr->constraint, operand));
    case EXPR_KIND: return datum_bool(is_of_kind(expr, operand));
    case EXPR_ATTR_IS: return datum_bool(attr == expr->constant.attr);
    case EXPR_TERM_IS: return datum_bool(term_def(attr) == expr->def);
    case EXPR_IN_ENUM: return datum_bool(is_in_enum(expr->enumeration, attr));
    default: return keyword_of(expr->enumeration, operand);
    }
}

/* Calls */

static bool holds_value(Eval *eval, Datum datum)
{
    eval_spend(eval, 1);
    for (size_t i = 0; datum.kind == DATUM_LIST && i < datum.count; i++)
        if (holds_value(eval, datum.items[i]))
            return true;
    return datum.kind == DATUM_VALUE || datum.kind == DATUM_RECORD || datum.kind == DATUM_FUNCTION;
}

/* Gives `none` if the datum does not suit. */
static Datum convert_argument(Eval *eval, ArgumentKind kind, Datum datum)
{
    int64_t number;
    switch (kind) {
    case ARG_INT: return datum_as_int(datum, &number) ? datum_int(number) : NO_DATUM;
    case ARG_TYPE: return datum_attr(datum_type(datum));
    case ARG_ATTR: return datum_attr(datum_as_attr(datum));
    case ARG_STRING: return attr_is(datum_as_attr(datum), ATTR_STRING) ? datum : NO_DATUM;
    case ARG_LIST: return datum_as_list(eval, datum);
    case ARG_OP: return datum.kind == DATUM_OP ? datum : NO_DATUM;
    case ARG_ANY: eval->saw_ir = eval->saw_ir || holds_value(eval, datum); return datum;
    default: return datum;
    }
}

/* False if an argument does not suit. */
static ALWAYS_INLINED bool eval_arguments(Eval *eval, const Expr *call, const ArgumentSpecs specs,
                                          Datum *arguments)
{
    for (size_t i = 0; i < call->count; i++) {
        ArgumentSpec spec = specs[i];
        Datum given = operand_of(eval, call, i);
        arguments[i] = convert_argument(eval, argument_kind(spec), given);
        bool may_be_none = spec & ARG_OPTIONAL || (spec >= ARG_ANY && spec <= ARG_CONSTANT);
        if (!arguments[i].kind && (given.kind || !may_be_none))
            return false;
    }
    return true;
}

NOT_INLINED static Datum call_hook(Eval *eval, const Expr *expr)
{
    Datum few[4];
    Datum *arguments = expr->count <= countof(few) ? few : eval_new_items(eval, expr->count);
    if (!eval_arguments(eval, expr, expr->hook->arguments, arguments))
        return NO_DATUM;
    /* With no arguments, a hook can only be reading the op. */
    eval->saw_ir |= expr->count == 0;
    eval->variant = expr->hook->variant;
    if (unlikely(eval->invariants) && expr->count == 1 && arguments->kind >= DATUM_ATTR &&
        arguments->kind <= DATUM_BLOCK)
        return eval_listing(eval, expr->hook, arguments);
    return calling(eval->ctx, expr->hook)->function(eval, arguments);
}

NOT_INLINED static Datum call_run_function(Eval *eval, const Expr *expr)
{
    const RunFunction *called = expr->run;
    Datum *arguments = eval_new_items(eval, expr->count);
    bool is_available = called->function || eval->interpreter;
    eval->lacked_interpreter |= !is_available;
    if (!is_available || !eval_arguments(eval, expr, called->arguments, arguments))
        return NO_DATUM;
    eval->variant = called->variant;
    return called->function ? called->function(eval, arguments)
                            : eval->interpreter->call(eval, called, arguments);
}

NOT_INLINED static Datum call_let(Eval *eval, const Expr *expr)
{
    Datum *outer = eval->variables;
    eval->variables = eval_operands(eval, expr);
    Datum result = expr_eval(eval, expr->body);
    eval->variables = outer;
    return result;
}

NOT_INLINED static Datum apply(Eval *eval, const Expr *expr)
{
    const Datum *operands = eval_operands(eval, expr);
    return eval_call(eval, operands[0], operands + 1, expr->count - 1);
}

NOT_INLINED static Datum list_of(Eval *eval, const Expr *expr)
{
    Datum list = datum_list(eval_operands(eval, expr), expr->count);
    return unlikely(eval->read_step) ? eval->read_step(eval, list) : list;
}

static Datum read_self(Eval *eval)
{
    if (eval->term)
        return datum_attr(eval->term);
    eval->saw_ir = true;
    return datum_op(eval->op);
}

/* The larger cases are NOT_INLINED, or every call would save the registers that they need. */
Datum expr_eval(Eval *eval, const Expr *expr)
{
    if (unlikely(eval->invariants) && expr->lowest_free == NO_VARIABLE)
        return eval_invariant(eval, expr);
    switch (expr->kind) {
    case EXPR_CONSTANT: return expr->constant;
    case EXPR_VARIABLE: return eval->variables[expr->variable];
    case EXPR_SELF: return read_self(eval);
    case EXPR_SLOT: return read_slot(eval, expr->slot);
    case EXPR_LIST: return list_of(eval, expr);
    case EXPR_MESSAGE: return message(eval, eval_operands(eval, expr), expr->count);
    case EXPR_AND: return datum_bool(!any_operand_is(eval, expr, false));
    case EXPR_OR: return datum_bool(any_operand_is(eval, expr, true));
    case EXPR_CHOICE:
        return expr_eval(eval, expr->operands[expr_holds(eval, expr->operands[0]) ? 1 : 2]);
    case EXPR_SLICE: return slice(eval, eval_operands(eval, expr));
    case EXPR_FOR: return comprehension(eval, expr);
    case EXPR_NOT:
    case EXPR_IS:
    case EXPR_KIND:
    case EXPR_ATTR_IS:
    case EXPR_TERM_IS:
    case EXPR_IN_ENUM:
    case EXPR_KEYWORD: return unary(eval, expr);
    case EXPR_BUILD: return datum_attr(term_build(eval, expr->def, eval_operands(eval, expr)));
    case EXPR_HOOK: return call_hook(eval, expr);
    case EXPR_RUN: return call_run_function(eval, expr);
    case EXPR_LET: return call_let(eval, expr);
    case EXPR_RECUR: return eval_recursion(eval, expr, eval_operands(eval, expr));
    case EXPR_RECORD: return record_of(eval_operands(eval, expr), expr->count / 2);
    case EXPR_LAMBDA: return eval_lambda(eval, expr);
    case EXPR_APPLY: return apply(eval, expr);
    case EXPR_BLOCK: return eval_block(eval, expr);
    case EXPR_REGION:
    case EXPR_MAKE: return eval->build ? eval->build(eval, expr) : NO_DATUM;
    default: return binary(eval, expr);
    }
}

bool expr_holds(Eval *eval, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_AND: return !any_operand_is(eval, expr, false);
    case EXPR_OR: return any_operand_is(eval, expr, true);
    case EXPR_NOT: return !expr_holds(eval, expr->operands[0]);
    case EXPR_IS: return constraint_holds(eval, expr->constraint, operand_of(eval, expr, 0));
    case EXPR_KIND: return is_of_kind(expr, operand_of(eval, expr, 0));
    default: break;
    }
    Datum datum = expr_eval(eval, expr);
    return datum.kind == DATUM_BOOL ? datum.number != 0 : datum_holds(datum);
}

bool op_satisfies(Context *ctx, const Op *op, const Expr *expr)
{
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .op = op};
    bool holds = expr_holds(&eval, expr);
    scratch_close(eval.arena);
    return holds;
}

void expr_mark_slots(const Expr *expr, bool *used)
{
    if (expr->kind == EXPR_SLOT)
        used[expr->slot->number] = true;
    if (expr->kind == EXPR_LET)
        expr_mark_slots(expr->body, used);
    for (size_t i = 0; i < expr->count; i++)
        expr_mark_slots(expr->operands[i], used);
}
