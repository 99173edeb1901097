/* instructions.c: the syntax of the llvm dialect's addresses, branches and calls. */
#include "dialects/common/phrases.h"
#include "ir/ops/interface.h"
#include "ir/terms/elements.h"

/* The indices of a getelementptr: `0, %i, 1` */

enum { DYNAMIC_INDEX = INT32_MIN };

static void parse_indices(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    IntVec indices = {0};
    do {
        const char *position = parser_position(p);
        int64_t index = DYNAMIC_INDEX;
        if (parser_at_integer(p))
            index = parse_integer(p);
        else
            vec_push(p->scratch, &arguments[0]->names, parse_value_name(p));
        if (index < INT32_MIN || index > INT32_MAX)
            parser_fail(p, position, "integer value too large");
        vec_push(p->scratch, &indices, index);
    } while (parser_accept(p, TOKEN_COMMA));
    arguments[1]->attr = attr_int_array(p->ctx, common(p->ctx)->i32, ints_of(&indices));
}

static void print_indices(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Ints indices = attr_ints(p->scratch, arguments[1].attr);
    for (size_t i = 0, next = 0; i < indices.count; i++) {
        print_comma(p, i);
        if (indices.items[i] == DYNAMIC_INDEX && next < arguments[0].values.count)
            print_value(p, values_at(arguments[0].values, next++));
        else
            print_size(p, indices.items[i]);
    }
}

/* As in MLIR, an alloca's `alignment = 0` is neither read nor printed. */

static Attr without_zero_alignment(Context *ctx, Attr entries)
{
    Attr alignment = dictionary_get(entries, "alignment");
    if (!attr_is(alignment, ATTR_INTEGER) || attr_int(alignment))
        return entries;
    return dictionary_with(ctx, entries, attr_string(ctx, str("alignment")), NULL);
}

static void parse_alloca_attributes(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    draft->attributes = without_zero_alignment(p->ctx, parse_optional_dictionary(p));
}

static void print_alloca_attributes(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_dictionary_entries(p, NULL, without_zero_alignment(p->ctx, arguments[0].attr));
}

/* The targets of a switch, `[1: ^a(%x : i32), 2: ^b]`, or without the numbers of an indirectbr */

enum { TARGETS, TARGET_OPERANDS, TARGET_TYPES, FLAG, VALUES };

static void parse_cases(Parser *p, Draft *draft, Field *const *arguments)
{
    Type type =
        arguments[FLAG] && arguments[FLAG]->types.count ? arguments[FLAG]->types.items[0] : NULL;
    if (arguments[FLAG] && !type_is_int_or_index(type))
        parser_fail(p, draft->position, "expected the value to be an integer");
    AttrVec values = {0};
    for (bool more = parse_list_open(p, TOKEN_LSQUARE, TOKEN_RSQUARE); more;
         more = parse_list_next(p, TOKEN_RSQUARE)) {
        if (type) {
            vec_push(p->scratch, &values, parse_wrapping_integer(p, type));
            parser_expect(p, TOKEN_COLON);
        }
        parse_branch_target(p, arguments[TARGETS], arguments[TARGET_OPERANDS]);
    }
    if (!values.count || !arguments[VALUES])
        return;
    Type vector = type_vector(p->ctx, (Ints){&(int64_t){values.count}, 1}, type, NULL);
    arguments[VALUES]->attr = attr_dense_of(p->ctx, vector, attrs_of(&values));
}

static void print_cases(Printer *p, const Op *op, const Part *arguments)
{
    Span targets = arguments[TARGETS].span;
    put_char(p->out, '[');
    for (size_t i = 0; i < targets.count; i++) {
        print_text(p, i ? "," : "");
        print_newline(p);
        if (arguments[VALUES].attr) {
            print_text(p, "  ");
            print_integer_as(p, dense_at(p->ctx, arguments[VALUES].attr, i), SIGNED);
            print_text(p, ": ");
        }
        print_branch_target(p, op_successor(op, targets.first + i),
                            branch_arguments(op, targets.first + i));
    }
    if (targets.count || arguments[FLAG].slot)
        print_newline(p);
    put_char(p->out, ']');
}

/* `@f(%a, %b)` or `%address(%a, %b)` */

static void parse_callee(Parser *p, Draft *draft, Field *const *arguments)
{
    if (parser_at(p, TOKEN_VALUE))
        vec_push(p->scratch, &arguments[1]->names, parse_value_name(p));
    else
        arguments[0]->attr = parse_in_form(p, draft, arguments[0]->slot);
    parse_parenthesized_names(p, &arguments[1]->names);
}

static void print_callee(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Values operands = arguments[1].values;
    if (arguments[0].attr)
        print_attr(p, arguments[0].attr);
    else
        print_value(p, values_at(operands, 0));
    print_values_between(p, "(", arguments[0].attr ? operands : values_from(operands, 1), ")");
}

/* `["tag"(%a : i32), "other"()]`, which may be absent */

static void parse_bundles(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    Field *operands = arguments[0];
    AttrVec tags = {0};
    if (!parser_at(p, TOKEN_LSQUARE))
        return;
    for (bool more = parse_list_open(p, TOKEN_LSQUARE, TOKEN_RSQUARE); more;
         more = parse_list_next(p, TOKEN_RSQUARE)) {
        uint32_t before = operands->names.count;
        if (!parser_at(p, TOKEN_STRING))
            parser_fail(p, parser_position(p), "expect operand bundle tag");
        vec_push(p->scratch, &tags, parse_string(p));
        parser_expect(p, TOKEN_LPAREN);
        if (!parser_at(p, TOKEN_RPAREN))
            parse_typed_values(p, operands);
        expect_type_count(p, parser_position(p), operands->names.count - before,
                          operands->types.count - before);
        parser_expect(p, TOKEN_RPAREN);
        vec_push(p->scratch, &operands->sizes, operands->names.count - before);
    }
    arguments[2]->attr = tags.count ? attr_array(p->ctx, attrs_of(&tags)) : NULL;
}

static void print_bundles(Printer *p, const Op *op, const Part *arguments)
{
    const Slot *segments = arguments[0].slot->segments;
    Attr sizes = segments ? op_slot_attr(op, segments) : NULL;
    for (size_t i = 0, first = 0; sizes && i < int_array_count(sizes); i++) {
        size_t count = (size_t)int_array_at(sizes, i);
        print_text(p, i ? ", " : "[");
        print_attr(p, arguments[2].attr->children[i]);
        put_char(p->out, '(');
        if (count)
            print_typed_values(p, values_slice(arguments[0].values, first, count));
        print_text(p, i + 1 < int_array_count(sizes) ? ")" : ")]");
        first += count;
    }
}

/* `(i32 {attributes}) -> i32`, after the type of the address if the call is indirect */

enum { INPUTS, RESULT, INPUT_ATTRS, RESULT_ATTRS, CALLEE };

static void parse_call_types(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    const char *position = parser_position(p);
    if (arguments[CALLEE] && !arguments[CALLEE]->attr) {
        vec_push(p->scratch, &arguments[INPUTS]->types, parse_type(p));
        if (!parser_accept(p, TOKEN_COMMA))
            parser_fail(p, position, "expected indirect call to have 2 trailing types");
    }
    Signature signature = parse_signature(p, false);
    if (!signature.has_arrow || (signature.inputs.count && signature.inputs.items->name.text.size))
        parser_fail(p, position, "expected trailing function type");
    if (signature.results.count > 1)
        parser_fail(p, position, "expected function with 0 or 1 result");
    if (signature.results.count && term_is(signature.results.items->type, "llvm.void"))
        parser_fail(p, position, "expected a non-void result type");
    field_add_types(p, arguments[INPUTS], parameter_types(p, &signature.inputs));
    field_add_types(p, arguments[RESULT], parameter_types(p, &signature.results));
    arguments[INPUT_ATTRS]->attr = parameter_attributes(p, &signature.inputs);
    arguments[RESULT_ATTRS]->attr = parameter_attributes(p, &signature.results);
}

static void print_call_types(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Values inputs = arguments[INPUTS].values;
    if (arguments[CALLEE].slot && !arguments[CALLEE].attr && inputs.count) {
        print_type(p, values_at(inputs, 0)->type);
        print_text(p, ", ");
        inputs = values_from(inputs, 1);
    }
    put_char(p->out, '(');
    print_attributed_types(p, values_types(p->scratch, inputs), arguments[INPUT_ATTRS].attr);
    put_char(p->out, ')');
    print_attributed_results(p, values_types(p->scratch, arguments[RESULT].values),
                             arguments[RESULT_ATTRS].attr);
}

/* The clauses of a landingpad: `(catch %a : !llvm.ptr) (filter %b : !llvm.array<0 x ptr>) ` */

static void parse_clauses(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    while (parser_accept(p, TOKEN_LPAREN)) {
        if (!parser_accept_keyword(p, "filter"))
            parser_expect_keyword(p, "catch");
        parse_typed_values(p, arguments[0]);
        parser_expect(p, TOKEN_RPAREN);
    }
}

static void print_clauses(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    for (size_t i = 0; i < arguments[0].values.count; i++) {
        Values clause = values_slice(arguments[0].values, i, 1);
        print_text(p, term_is(values_at(clause, 0)->type, "llvm.array") ? "(filter " : "(catch ");
        print_typed_values(p, clause);
        print_text(p, ") ");
    }
}

const Hook llvm_instruction_hooks[] = {
    {"llvm.GEPIndices", TAKES(ARG_OPERANDS, ARG_PROPERTY), .parse = parse_indices,
     .print = print_indices},
    {"llvm.WithoutZeroAlignment", TAKES(ARG_ATTR_DICT), .parse = parse_alloca_attributes,
     .print = print_alloca_attributes},
    {"llvm.Cases",
     TAKES(ARG_SUCCESSORS, ARG_OPERANDS, ARG_TYPES, ARG_TYPES | ARG_OPTIONAL,
           ARG_PROPERTY | ARG_OPTIONAL),
     .parse = parse_cases, .print = print_cases},
    {"llvm.Callee", TAKES(ARG_PROPERTY, ARG_OPERANDS), .parse = parse_callee,
     .print = print_callee},
    {"llvm.Bundles", TAKES(ARG_OPERANDS, ARG_TYPES, ARG_PROPERTY), .parse = parse_bundles,
     .print = print_bundles},
    {"llvm.CallTypes",
     TAKES(ARG_TYPES, ARG_TYPES, ARG_PROPERTY, ARG_PROPERTY, ARG_PROPERTY | ARG_OPTIONAL),
     .parse = parse_call_types, .print = print_call_types},
    {"llvm.Clauses", TAKES(ARG_OPERANDS, ARG_TYPES), .parse = parse_clauses,
     .print = print_clauses},
    {0},
};
