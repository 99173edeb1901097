/* function.c: the syntax and checks that functions, calls and returns of any dialect share. */
#include "dialects/common/phrases.h"
#include "ir/ops/interface.h"

static bool at_visibility(const Parser *p)
{
    return parser_at_keyword(p, "public") || parser_at_keyword(p, "private") ||
           parser_at_keyword(p, "nested");
}

static void parse_visibility(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    if (!at_visibility(p))
        parser_fail(p, parser_position(p), "expected 'public', 'private', or 'nested'");
    arguments[0]->attr = attr_string(p->ctx, parse_keyword(p));
}

static void print_visibility(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_text(p, arguments[0].attr ? arguments[0].attr->data : "public");
}

Types parameter_types(Parser *p, const ParameterVec *parameters)
{
    Type *types = arena_array(p->scratch, Type, parameters->count);
    for (size_t i = 0; i < parameters->count; i++)
        types[i] = parameters->items[i].type;
    return (Types){types, parameters->count};
}

Attr parameter_attributes(Parser *p, const ParameterVec *parameters)
{
    Attr *items = arena_array(p->scratch, Attr, parameters->count);
    bool any = false;
    for (size_t i = 0; i < parameters->count; i++) {
        Attr attributes = parameters->items[i].attributes;
        items[i] = attributes ? attributes : common(p->ctx)->empty_dictionary;
        any |= dictionary_count(attributes) != 0;
    }
    return any ? attr_array(p->ctx, (Attrs){items, parameters->count}) : NULL;
}

Signature parse_function_signature(Parser *p, Draft *draft)
{
    Signature signature = parse_signature(p, false);
    draft_common_field(p, draft, NAME_FUNCTION_TYPE)->attr = type_function(
        p->ctx, parameter_types(p, &signature.inputs), parameter_types(p, &signature.results));
    draft_common_field(p, draft, NAME_ARGUMENT_ATTRS)->attr =
        parameter_attributes(p, &signature.inputs);
    draft_common_field(p, draft, NAME_RESULT_ATTRS)->attr =
        parameter_attributes(p, &signature.results);
    return signature;
}

static void parse_function_attributes(Parser *p, Draft *draft)
{
    static const char *const inferred[] = {"sym_visibility", "sym_name", "function_type"};
    const char *position = parser_position(p);
    draft->attributes = parse_optional_attributes(p);
    for (size_t i = 0; draft->attributes && i < countof(inferred); i++)
        if (dictionary_get(draft->attributes, inferred[i]))
            parser_fail(p, position,
                        "'%s' is an inferred attribute and should not be specified in the "
                        "explicit attribute dictionary",
                        inferred[i]);
}

static void parse_function_body(Parser *p, Draft *draft, const ParameterVec *inputs)
{
    const char *position = parser_position(p);
    const Slots *regions = &draft->layout->of[SLOT_REGION];
    if (!regions->count)
        parser_fail(p, position, "has no region for a body");
    Region *body = parse_region(p, inputs->count && inputs->items->name.text.size ? inputs : NULL);
    if (!body->first)
        parser_fail(p, position, "expected non-empty function body");
    vec_push(p->scratch, &draft->fields[regions->items->number].regions, body);
}

static void parse_function(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    if (at_visibility(p))
        draft_common_field(p, draft, NAME_VISIBILITY)->attr = attr_string(p->ctx, parse_keyword(p));
    draft_common_field(p, draft, NAME_SYMBOL)->attr = parse_symbol_name(p);
    Signature signature = parse_function_signature(p, draft);
    parse_function_attributes(p, draft);
    if (parser_at(p, TOKEN_LBRACE))
        parse_function_body(p, draft, &signature.inputs);
}

Attr attributes_at(Attr list, size_t index)
{
    return list && index < list->count && dictionary_count(list->children[index])
               ? list->children[index]
               : NULL;
}

void print_attributed_types(Printer *p, Types types, Attr attributes)
{
    for (size_t i = 0; i < types.count; i++) {
        print_comma(p, i);
        print_type(p, types.items[i]);
        print_dictionary_entries(p, NULL, attributes_at(attributes, i));
    }
}

void print_attributed_results(Printer *p, Types results, Attr attributes)
{
    bool bare = results.count == 1 && !attr_is(results.items[0], TYPE_FUNCTION) &&
                !attributes_at(attributes, 0);
    print_text(p, bare ? " -> " : " -> (");
    print_attributed_types(p, results, attributes);
    print_text(p, bare ? "" : ")");
}

void print_signature(Printer *p, const Op *function)
{
    Type type = function_type(function);
    const Block *entry = function_entry(function);
    Attr arg_attrs = op_common_attr(function, NAME_ARGUMENT_ATTRS),
         res_attrs = op_common_attr(function, NAME_RESULT_ATTRS);
    put_char(p->out, '(');
    if (!entry)
        print_attributed_types(p, function_inputs(type), arg_attrs);
    for (size_t i = 0; entry && i < function_inputs(type).count; i++) {
        print_comma(p, i);
        print_parameter(p, block_argument(entry, i), attributes_at(arg_attrs, i), true);
    }
    if (function_is_variadic(function))
        print_text(p, function_inputs(type).count ? ", ..." : "...");
    put_char(p->out, ')');
    if (function_results(type).count)
        print_attributed_results(p, function_results(type), res_attrs);
}

static void print_function(Printer *p, const Op *op, UNUSED const Part *arguments)
{
    static const char *const elided[] = {"sym_name",  "sym_visibility", "function_type",
                                         "arg_attrs", "res_attrs",      NULL};
    Attr visibility = op_common_attr(op, NAME_VISIBILITY);
    put_char(p->out, ' ');
    if (visibility) {
        put_str(p->out, attr_str(visibility));
        put_char(p->out, ' ');
    }
    print_symbol_name(p, attr_str(symbol_name(op)));
    print_signature(p, op);
    print_op_attrs(p, op, "attributes", elided);
    if (function_entry(op)) {
        put_char(p->out, ' ');
        print_region(p, op_region(op, 0), REGION_TERMINATORS);
    }
}

/* The index of the first value whose type differs, or their count if none does. */
static size_t first_mismatch(Values values, Types types)
{
    size_t i = 0;
    while (i < values.count && values_at(values, i)->type == types.items[i])
        i++;
    return i;
}

static const char *quoted_types(Context *ctx, Arena *arena, Types types)
{
    Buffer out = buffer_growing(arena);
    for (size_t i = 0; i < types.count; i++)
        put_format(&out, "%s'%s'", i ? ", " : "", attr_text(ctx, types.items[i]));
    return buffer_text(&out).data;
}

static Status verify_call_results(Verifier *v, Op *op, Types results)
{
    if (op->result_count != results.count)
        return op_error(v->ctx, op, "incorrect number of results for callee");
    size_t i = first_mismatch(op_results(op), results);
    if (i == results.count)
        return true;
    op_error(v->ctx, op, "result type mismatch at index %zu", i);
    note_at(v->ctx, op->loc, "      op result types: %s",
            quoted_types(v->ctx, v->scratch, values_types(v->scratch, op_results(op))));
    return note_at(v->ctx, op->loc, "function result types: %s",
                   quoted_types(v->ctx, v->scratch, results));
}

static Status verify_call(Verifier *v, Op *op)
{
    Attr name = call_callee(op);
    if (!name)
        return true;
    const Op *callee = v->symbols ? symbols_lookup(v->symbols, op, name, false) : NULL;
    if (!callee || !op_has(callee, TRAIT_FUNCTION) ||
        !attr_is(function_type(callee), TYPE_FUNCTION))
        return op_error(v->ctx, op, "'%s' does not reference a valid function",
                        name->children[name->count - 1]->data);
    Types inputs = function_inputs(function_type(callee));
    Values arguments = call_arguments(op);
    if (arguments.count != inputs.count)
        return op_error(v->ctx, op, "incorrect number of operands for callee");
    size_t i = first_mismatch(arguments, inputs);
    if (i < inputs.count)
        return op_error(v->ctx, op,
                        "operand type mismatch: expected operand type '%s', but provided '%s' for "
                        "operand number %zu",
                        attr_text(v->ctx, inputs.items[i]),
                        attr_text(v->ctx, values_at(arguments, i)->type), i);
    return verify_call_results(v, op, function_results(function_type(callee)));
}

static Status verify_returned(Context *ctx, const Op *op, const char *verb)
{
    const Op *function = op_parent(op);
    if (!function || !op_has(function, TRAIT_FUNCTION))
        return true;
    Types results = function_results(function_type(function));
    if (op->operand_count != results.count)
        return op_error(ctx, op, "has %u operands, but enclosing function (@%s) %ss %zu",
                        op->operand_count, symbol_name(function)->data, verb, results.count);
    size_t i = first_mismatch(op_operands(op), results);
    return i == results.count ||
           op_plain_error(ctx, op,
                          "type of %s operand %zu ('%s') doesn't match function result type "
                          "('%s') in function @%s",
                          verb, i, attr_text(ctx, op_operand(op, i)->type),
                          attr_text(ctx, results.items[i]), symbol_name(function)->data);
}

static Status verify_returns(Verifier *v, Op *op)
{
    return verify_returned(v->ctx, op, "return");
}

static Status verify_outputs(Verifier *v, Op *op)
{
    return verify_returned(v->ctx, op, "output");
}

static Status verify_dialect_attributes(Verifier *v, Op *op)
{
    for (size_t i = 0; i < dictionary_count(op->attributes); i++) {
        Attr name = dictionary_at(op->attributes, i).name;
        if (!memchr(name->data, '.', name->size))
            return op_error(v->ctx, op,
                            "can only contain attributes with dialect-prefixed names, found: '%s'",
                            name->data);
    }
    return true;
}

const Hook function_hooks[] = {
    {"Function", .parse = parse_function, .print = print_function},
    {"SymbolVisibility", TAKES(ARG_PROPERTY), .parse = parse_visibility, .print = print_visibility},
    {"call", .verify = verify_call, .looks_up_symbols = true},
    {"returns", .verify = verify_returns},
    {"outputs", .verify = verify_outputs},
    {"dialect_attributes_only", .verify = verify_dialect_attributes},
    {0},
};
