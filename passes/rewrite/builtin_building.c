/* builtin_building.c: the functions by which a rule takes regions, edits other ops, and asks about
 * its pass. */
#include "ir/expr/meaning.h"
#include "ir/support/parallel.h"
#include "ir/traits/flow.h"
#include "ir/verify/verifier.h"
#include "passes/rewrite/builder.h"
#include "passes/rewrite/converter.h"
#include "passes/rewrite/fold.h"

/* NULL unless a rule is building its result, and has not failed. */
static Builder *builder_of(Eval *eval)
{
    Builder *b = match_of(eval) ? match_of(eval)->builder : NULL;
    return b && !b->failure ? b : NULL;
}

/* A plain number among them takes the type of the value that it replaces. */
static bool values_for(Builder *b, Values old, Datum datum, ValueVec *values)
{
    if (datum.kind != DATUM_LIST)
        return append_values(b, values, NULL, datum,
                             values->count < old.count ? values_at(old, values->count)->type
                                                       : NULL);
    for (size_t i = 0; i < datum.count; i++)
        if (!values_for(b, old, datum.items[i], values))
            return false;
    return true;
}

/* inline(region, arguments?, leave?). The variant says whether it copies. */
static Datum inline_region(Eval *eval, const Datum *arguments)
{
    bool copies = eval->variant;
    Builder *b = builder_of(eval);
    Region *region = arguments[0].kind == DATUM_REGION ? arguments[0].region : NULL;
    ValueVec values = {0};
    if (!b || !region)
        return NO_DATUM;
    Values old = region->first ? block_arguments(region->first) : (Values){0};
    if (arguments[1].kind && !values_for(b, old, arguments[1], &values))
        return NO_DATUM;
    return builder_inline(b, region, values, arguments[2], copies);
}

/* The root, if it stays, has this argument, and lets its regions use the values before it. */
static Op *argument_owner(const Builder *b, const Value *argument)
{
    bool is_open = b->match->rule->body->keeps_root && !op_has(b->root, TRAIT_ISOLATED);
    return is_open && block_parent(value_block(argument)) == b->root ? b->root : NULL;
}

/* replace(old, value) */
static Datum replace_value(Builder *b, Value *only, Datum value)
{
    Edit edit = {only->is_argument ? argument_owner(b, only) : value_op(only), .only = only};
    const Op *root = environment_of(b->match)->root;
    if (!edit.op || is_staged(edit.op->block) || is_retired(edit.op) || !root ||
        !op_contains(root, edit.op))
        return builder_fail(b, NULL, "a value to replace is new, or an argument out of reach");
    Values old = values_array(&only, 1);
    if (!values_for(b, old, value, &edit.values))
        return NO_DATUM;
    if (!can_replace(b, old, values_of(&edit.values)))
        return builder_fail(b, NULL, "'replace' is given another type than the value has");
    vec_push(b->arena, &b->edits, edit);
    return datum_list(NULL, 0);
}

/* replace(op, values) and erase(op). The variant says which. */
static Datum edit(Eval *eval, const Datum *arguments)
{
    Edit edit = {arguments[0].op, .erases = eval->variant};
    Builder *b = builder_of(eval);
    if (!b || !b->root)
        return NO_DATUM;
    if (arguments[0].kind != DATUM_OP)
        return arguments[0].kind == DATUM_VALUE ? replace_value(b, arguments[0].value, arguments[1])
                                                : NO_DATUM;
    const Op *root = environment_of(b->match)->root;
    if (op_contains(edit.op, b->root) || op_is_erased(edit.op) || is_retired(edit.op) || !root ||
        !op_contains(root, edit.op) || op_has(edit.op, TRAIT_TERMINATOR) ||
        edit.op->successor_count)
        return builder_fail(b, NULL,
                            "an op to replace or erase is a terminator, is new, or holds the root");
    if (!edit.erases && !values_for(b, op_results(edit.op), arguments[1], &edit.values))
        return NO_DATUM;
    if (!edit.erases && !can_replace(b, op_results(edit.op), values_of(&edit.values)))
        return builder_fail(b, NULL, "'replace' is given other types than the op has");
    vec_push(b->arena, &b->edits, edit);
    return datum_list(NULL, 0);
}

/* annotate(op, attributes). Properties are refused, so the op stays as valid as it was. */
static Datum annotate(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Annotation annotation = {arguments[0].op, datum_as_attr(arguments[1])};
    if (!b || !b->root || !attr_is(annotation.attributes, ATTR_DICTIONARY))
        return NO_DATUM;
    const Op *root = environment_of(b->match)->root;
    if (!root || annotation.op == root || !op_contains(root, annotation.op))
        return builder_fail(b, NULL, "an op to annotate is new, or is not inside the pass's root");
    for (size_t i = 0; i < dictionary_count(annotation.attributes); i++)
        if (layout_find(&annotation.op->def->layout,
                        attr_str(dictionary_at(annotation.attributes, i).name)))
            return builder_fail(b, NULL, "'annotate' is given the name of a slot");
    vec_push(b->arena, &b->annotations, annotation);
    return datum_list(NULL, 0);
}

/* make(name, operands, types, entries?) */
static Datum make(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    OpParts parts = {0};
    Types types;
    Datum given = arguments[2].kind == DATUM_LIST ? arguments[2] : datum_list(&arguments[2], 1);
    if (!b || !append_values(b, &parts.operands, NULL, arguments[1], NULL))
        return NO_DATUM;
    RuleTree tree = {TREE_OP, .is_in_expression = true,
                     .def = op_def_for(eval->ctx, arguments[0].attr)};
    if ((arguments[2].kind && !datum_as_types(eval, given, &types)) ||
        !spread_entries(b, tree.def, arguments[3], &parts) ||
        tree.def->layout.of[SLOT_SUCCESSOR].count)
        return builder_fail(b, NULL,
                            "'make' is given types or entries that do not suit, or a branch");
    return make_op(b, &tree, &parts, arguments[2].kind ? &types : NULL, builder_reserve(b));
}

/* clone(op, operands?, types?) gives the results of a copy. */
static Datum clone_op(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Op *op = arguments[0].op;
    if (!b || op->successor_count)
        return NO_DATUM;
    OpParts parts = {0};
    Datum operands = arguments[1].kind ? arguments[1] : datum_values(eval, op_operands(op));
    Types types = values_types(b->arena, op_results(op));
    if (!values_for(b, op_operands(op), operands, &parts.operands) ||
        parts.operands.count != op->operand_count ||
        (arguments[2].kind &&
         (!datum_as_types(eval, arguments[2], &types) || types.count != op->result_count)))
        return builder_fail(b, NULL,
                            "'clone' is given other numbers of operands or types than the op has");
    Op *copy = builder_add(b, op_clone(b->ctx, op, b->arena, &(Map){0}), builder_reserve(b));
    for_each_nested_op(inner, copy) {
        size_t place = builder_reserve(b);
        b->made.items[place] = inner;
    }
    for_each_region(region, op)
        if (!map_get(&b->taken, region))
            map_put(b->arena, &b->taken, region, TAKEN_BY_COPY);
    op_set_operands(b->ctx, copy, values_of(&parts.operands));
    for (size_t i = 0; i < types.count; i++)
        op_result(copy, i)->type = types.items[i];
    return datum_values(eval, op_results(copy));
}

/* with_arguments(region, lists) gives the region. */
static Datum with_arguments(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Region *region = arguments[0].kind == DATUM_REGION ? arguments[0].region : NULL;
    if (!b || !region || !region->op || !environment_of(b->match)->converter)
        return NO_DATUM;
    Types *lists = arena_array(b->arena, Types, arguments[1].count + 1);
    bool suits = !region->first || arguments[1].count == region->first->arguments.count;
    for (size_t i = 0; i < arguments[1].count; i++)
        suits &= datum_as_types(eval, arguments[1].items[i], &lists[i]);
    if (!suits)
        return builder_fail(b, NULL, "'with_arguments' takes a list of types for each argument");
    map_put(b->arena, &b->signatures, region, lists);
    return arguments[0];
}

/* The op that the rule has made last, if it defines the value and nothing uses that yet. */
static Op *fresh_op(const Builder *b, Datum datum)
{
    Op *op = datum.kind == DATUM_VALUE ? value_op(datum.value) : NULL;
    bool is_fresh = op && op == b->cursor->last && op->result_count == 1 && !op->region_count;
    return is_fresh && !op_has_uses(op) && !op_has(op, TRAIT_CONSTANT) ? op : NULL;
}

/* Folds count on a valid op, which a user's rule may not have made. */
static bool fold_staged(Builder *b, Op *op, Folded *result)
{
    if (b->match->body->is_from_user && !is_well_formed(b->ctx, op))
        return false;
    return op_fold(b->ctx, b->arena, rules_of_dialects(b->ctx), op, operand_constants(b->arena, op),
                   result);
}

/* folded(op) gives what a new op folds to, which may be an attribute, or else its result. */
static Datum folded(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Op *op = b ? fresh_op(b, arguments[0]) : NULL;
    Folded result;
    if (!op || !fold_staged(b, op, &result))
        return arguments[0];
    vec_push(b->arena, &b->unwanted, op);
    return result.value ? datum_value(result.value) : datum_attr(result.constant);
}

/* The new op that a datum is, or whose result it is, if it is to go just before the root. */
static Op *staged_op(const Builder *b, Datum datum)
{
    Op *op = datum.kind == DATUM_VALUE ? value_op(datum.value)
             : datum.kind == DATUM_OP  ? datum.op
                                       : NULL;
    return b && b->root && op && op->block == &b->first ? op : NULL;
}

/* A region that the rule moves or inlines is not in place yet. */
static bool is_finished(const Builder *b, const Op *op)
{
    return !op->region_count || (!b->moves.count && !b->joins.count);
}

static void verify_wholly(Context *ctx, void *op)
{
    Verifier verifier = {.ctx = ctx, .scratch = scratch_open(ctx)};
    if (!verify_blocks_end(ctx, op) || !verify_declared(&verifier, op, STAGE_OP) ||
        !verify_declared(&verifier, op, STAGE_REGIONS))
        context_unwind(ctx);
    scratch_close(verifier.scratch);
}

/* valid(op) gives its argument if the new op verifies. Checks may look at the op around it, so it
 * stands before the root meanwhile. */
static Datum valid(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Op *op = staged_op(b, arguments[0]);
    if (!op)
        return NO_DATUM;
    Op *next = op->next;
    op_insert(op, b->root->block, b->root);
    bool is_valid = is_finished(b, op) ? protect_quietly(b->ctx, verify_wholly, op)
                                       : is_well_formed(b->ctx, op);
    op_insert(op, &b->first, next);
    return is_valid ? arguments[0] : builder_fail(b, NULL, "a new op is not valid");
}

static bool is_put_before(const Builder *b, const Op *op, const Op *next)
{
    for (size_t i = b->placements.count; i-- > 0;)
        if (b->placements.items[i].op == op)
            return b->placements.items[i].next == next;
    return false;
}

/* Whether `next` could use all that the op, and the ops inside it, take from outside. */
static bool can_go_before(const Builder *b, Op *op, const Op *next)
{
    for (Op *user = op; user; user = walk_next(user, op))
        for (size_t i = 0; i < user->operand_count; i++) {
            const Value *operand = op_operand(user, i);
            const Block *home = value_block(operand);
            if (block_parent(home) && op_contains(op, block_parent(home)))
                continue;
            if (is_staged(home) ? !is_put_before(b, value_op(operand), next)
                                : !is_in_scope_at(b->arena, operand, next))
                return false;
        }
    return true;
}

/* put_before(next, op) gives its second argument. */
static Datum put_before(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Op *next = arguments[0].op, *op = staged_op(b, arguments[1]);
    if (!op || !is_finished(b, op) || op->successor_count || !comes_before_root(b, next))
        return NO_DATUM;
    if (!can_go_before(b, op, next))
        return builder_fail(b, NULL, "an operand is out of scope where the op is to go");
    vec_push(b->arena, &b->placements, (Placement){op, next});
    return arguments[1];
}

/* put_last(region) gives its argument, which is a target. */
static Datum put_last(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    if (!b || arguments[0].kind != DATUM_REGION || arguments[0].region->op)
        return NO_DATUM;
    for_each_block(block, arguments[0].region)
        vec_push(b->arena, &b->last_blocks, block);
    return arguments[0];
}

/* Which names are free depends on the earlier functions, which other threads may be converting. */
static Symbols *symbols_in_turn(const Builder *b)
{
    const RuleEnvironment *environment = environment_of(b->match);
    if (environment->shared_symbols) {
        wait_for_earlier_jobs(b->ctx);
        environment->symbols->arena->ctx = b->ctx;
    }
    return environment->symbols;
}

static Datum free_name(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Symbols *symbols = b && b->root ? symbols_in_turn(b) : NULL;
    const Op *table = symbols ? symbol_scope(b->root) : NULL;
    return datum_attr(table ? symbols_free_name(symbols, table, attr_str(arguments[0].attr))
                            : NULL);
}

/* The table that a new symbol goes in; NULL after a failure. */
static const Op *table_for(Builder *b, const Op *op)
{
    const RuleEnvironment *environment = environment_of(b->match);
    const Op *table = symbol_scope(b->root);
    if (op != b->cursor->last || !symbol_name(op) || op->operand_count ||
        (op->region_count && !op_has(op, TRAIT_ISOLATED)))
        builder_fail(b, NULL, "'declare' takes a new symbol that uses no value");
    else if (!table || !environment->symbols || !op_has(table, TRAIT_SYMBOL_TABLE) ||
             !op_contains(environment->root, table))
        builder_fail(b, NULL, "a symbol can only be declared by a pass on its table");
    return b->failure ? NULL : table;
}

static const Op *symbol_named(Builder *b, const Op *table, Attr name)
{
    for_each_item(pending, &b->declarations)
        if (symbol_name(*pending) == name)
            return *pending;
    const SharedSymbols *shared = environment_of(b->match)->shared_symbols;
    if (!shared || table != shared->table)
        return symbols_find(environment_of(b->match)->symbols, table, name);
    Op *const *changing = map_get(shared->changing, name);
    if (changing && changing >= shared->later)
        return *changing;
    const Op *found =
        changing ? NULL : symbols_find(environment_of(b->match)->symbols, table, name);
    return found ? found : symbols_find(symbols_in_turn(b), table, name);
}

static Datum declare_unless(Builder *b, Op *op, const Op *earlier)
{
    vec_push(b->arena, earlier ? &b->unwanted : &b->declarations, op);
    return datum_attr(attr_symbol(b->ctx, symbol_name(earlier ? earlier : op)));
}

/* declare(op) gives a reference to the symbol, which is put in the table unless it is there. */
static Datum declare(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Op *op = arguments[0].op;
    const Op *table = b && b->root ? table_for(b, op) : NULL;
    if (!table)
        return NO_DATUM;
    const Op *earlier = symbol_named(b, table, symbol_name(op));
    if (earlier && (earlier->def != op->def ||
                    (op_has(op, TRAIT_FUNCTION) && function_type(op) != function_type(earlier))))
        return builder_fail(b, NULL, "a symbol of that name is declared otherwise");
    return declare_unless(b, op, earlier);
}

/* intern(op) is the same for a symbol whose name is only a wish. */
static Datum intern(Eval *eval, const Datum *arguments)
{
    Builder *b = builder_of(eval);
    Op *op = arguments[0].op;
    const Op *table = b && b->root && op->properties && !op->region_count ? table_for(b, op) : NULL;
    if (!table)
        return NO_DATUM;
    Symbols *symbols = symbols_in_turn(b);
    Op **alike = (Op **)map_slot(symbols->arena, &symbols->interned, op->properties);
    if (*alike && !op_is_erased(*alike) && (*alike)->def == op->def &&
        (*alike)->attributes == op->attributes &&
        symbol_named(b, table, symbol_name(*alike)) == *alike)
        return declare_unless(b, op, *alike);
    Attr wish = symbol_name(op), name = wish;
    while (symbol_named(b, table, name)) {
        Str suffix = str(arena_format(b->arena, "_%zu", symbols->renamed++));
        name = attr_string(b->ctx, arena_join(b->arena, attr_str(wish), suffix));
    }
    op_set_attr(b->ctx, op, "sym_name", name);
    return declare_unless(b, *alike = op, NULL);
}

/* Unlike `constant`, it sees what --sccp has deduced. */
static Datum root_constants(Eval *eval, UNUSED const Datum *arguments)
{
    const RuleSubject *subject = match_of(eval) ? match_of(eval)->subject : NULL;
    if (!subject || !subject->op || (!subject->constants && subject->op->operand_count))
        return NO_DATUM;
    return datum_attrs(eval, (Attrs){subject->constants, subject->op->operand_count});
}

/* The pass */

static Datum option(Eval *eval, const Datum *arguments)
{
    const Match *m = match_of(eval);
    Attr options = m ? environment_of(m)->options : eval->options;
    return datum_attr(dictionary_find(options, arguments[0].attr));
}

static Datum pass_root(Eval *eval, UNUSED const Datum *arguments)
{
    const Op *root = match_of(eval) ? environment_of(match_of(eval))->root : NULL;
    return root ? datum_op(root) : NO_DATUM;
}

/* Of a type, a value, or a list of them. Outside a conversion nothing changes. */
static Datum converted(Eval *eval, const Datum *arguments)
{
    Converter *converter = match_of(eval) ? environment_of(match_of(eval))->converter : NULL;
    return converter ? converted_datum(converter, eval, arguments[0]) : arguments[0];
}

#define MAYBE(kind) ((kind) | ARG_OPTIONAL)

const RunFunction building_run_functions[] = {
    {"inline", TAKES(ARG_ANY, MAYBE(ARG_ANY), MAYBE(ARG_ANY)), .function = inline_region},
    {"inline_copy", TAKES(ARG_ANY, MAYBE(ARG_ANY), MAYBE(ARG_ANY)), .function = inline_region,
     .variant = true},
    {"replace", TAKES(ARG_ANY, ARG_ANY), .function = edit},
    {"erase", TAKES(ARG_OP), .function = edit, .variant = true},
    {"annotate", TAKES(ARG_OP, ARG_ANY), .function = annotate},
    {"make", TAKES(ARG_STRING, ARG_ANY, MAYBE(ARG_ANY), MAYBE(ARG_ANY)), .function = make},
    {"clone", TAKES(ARG_OP, MAYBE(ARG_ANY), MAYBE(ARG_LIST)), .function = clone_op},
    {"with_arguments", TAKES(ARG_ANY, ARG_LIST), .function = with_arguments},
    {"folded", TAKES(ARG_ANY), .function = folded},
    {"valid", TAKES(ARG_ANY), .function = valid},
    {"put_before", TAKES(ARG_OP, ARG_ANY), .function = put_before},
    {"put_last", TAKES(ARG_ANY), .function = put_last},
    {"free_name", TAKES(ARG_STRING), .function = free_name, .uses_symbols = true},
    {"declare", TAKES(ARG_OP), .function = declare, .uses_symbols = true},
    {"intern", TAKES(ARG_OP), .function = intern, .uses_symbols = true},
    {"operand_constants", .function = root_constants},
    {"option", TAKES(ARG_STRING), .function = option},
    /* As with a symbol, the answer lies outside the function, which so cannot be a root itself. */
    {"pass_root", .function = pass_root, .uses_symbols = true},
    {"converted", TAKES(ARG_ANY), .function = converted},
    {0},
};
