/* keywords.c: the ways in which the llvm dialect writes enums and numbers. */
#include "dialects/common/phrases.h"
#include "dialects/llvm/types.h"
#include "ir/expr/constraint.h"

/* The slot itself, or the one parameter of the attribute that it holds. NULL unless that is an
 * enum. */
static const Slot *enum_slot(const Slot *slot)
{
    const TermDef *def = slot->constraint ? slot->constraint->def : NULL;
    if (def && def->layout.all.count == 1)
        slot = def->layout.all.items;
    return slot->constraint && slot->constraint->enumeration ? slot : NULL;
}

static const Slot *expect_enum_slot(Parser *p, const Field *field)
{
    if (!enum_slot(field->slot))
        parser_fail(p, parser_position(p), "'%s' is no enum, which its directive needs",
                    field->slot->name->data);
    return enum_slot(field->slot);
}

/* Keywords with no quotes or brackets around them, as in a parameter. They may be absent. */
static void parse_bare(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    const Slot *slot = expect_enum_slot(p, arguments[0]);
    if (!parser_at_any_keyword(p) || !enum_case_named(slot->constraint->enumeration, p->token.text))
        return;
    Attr value = parse_in_form(p, &(Draft){0}, slot);
    arguments[0]->attr =
        slot == arguments[0]->slot ? value : field_term(p, arguments[0], &value, 1);
}

static void print_bare(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    const Slot *slot = enum_slot(arguments[0].slot);
    Attr value = arguments[0].attr;
    if (slot)
        print_in_form(p, NULL, slot, term_def(value) ? value->children[0] : value);
}

/* Only the generic form can leave this property out. */
static void parse_unnamed_addr(Parser *p, Draft *draft, Field *const *arguments)
{
    arguments[0]->attr = attr_integer(p->ctx, common(p->ctx)->i64, 0);
    parse_bare(p, draft, arguments);
}

static void print_unnamed_addr(Printer *p, const Op *op, const Part *arguments)
{
    if (attr_is(arguments[0].attr, ATTR_INTEGER) && attr_int(arguments[0].attr)) {
        put_char(p->out, ' ');
        print_bare(p, op, arguments);
    }
}

static void parse_quoted(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    const char *position = parser_position(p);
    const Slot *slot = expect_enum_slot(p, arguments[0]);
    Attr text = parse_string(p);
    const EnumCase *found = enum_case_named(slot->constraint->enumeration, attr_str(text));
    if (!found)
        parser_fail(p, position, "'%s' is an incorrect value of the '%s' attribute", text->data,
                    slot->name->data);
    arguments[0]->attr = attr_scalar(p->ctx, slot->constraint->type, &found->value);
}

static void print_in_quotes(Printer *p, const Op *op, const Part *arguments)
{
    put_char(p->out, '"');
    print_bare(p, op, arguments);
    put_char(p->out, '"');
}

/* `i32, -1, 5` */

static void parse_range(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    const char *position = parser_position(p);
    Type type = parse_type(p);
    if (!attr_is(type, TYPE_INTEGER))
        parser_fail(p, position, "invalid kind of type specified");
    for (size_t i = 0; i < 2; i++) {
        parser_expect(p, TOKEN_COMMA);
        arguments[i]->attr =
            parse_wrapping_integer(p, type_integer(p->ctx, type_width(type), SIGNLESS));
    }
}

static void print_range(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    print_type(p, attr_type(arguments[0].attr));
    for (size_t i = 0; i < 2; i++) {
        print_text(p, ", ");
        print_integer_as(p, arguments[i].attr, SIGNED);
    }
}

/* The arguments of a DWARF operation are numbers, but DW_OP_LLVM_convert ends in an encoding. */

static const Slot *encoding_slot(Context *ctx)
{
    return layout_find(&llvm_term(ctx, "di_basic_type", false)->layout, str("encoding"));
}

static void parse_expression_arguments(Parser *p, Draft *draft, Field *const *arguments)
{
    AttrVec items = {0};
    Type number = type_integer(p->ctx, 64, UNSIGNED);
    do
        vec_push(p->scratch, &items,
                 items.count && parser_at_any_keyword(p)
                     ? parse_in_form(p, draft, encoding_slot(p->ctx))
                     : parse_wrapping_integer(p, number));
    while (parser_accept(p, TOKEN_COMMA));
    arguments[0]->attr = attr_array(p->ctx, attrs_of(&items));
}

static void print_expression_arguments(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Attrs items = arguments[0].attr ? term_children(arguments[0].attr) : (Attrs){0};
    for (size_t i = 0; i < items.count; i++) {
        print_comma(p, i);
        if (type_signedness(attr_type(items.items[i])) == UNSIGNED)
            print_attr_without_type(p, items.items[i]);
        else
            print_in_form(p, NULL, encoding_slot(p->ctx), items.items[i]);
    }
}

const Hook llvm_keyword_hooks[] = {
    {"llvm.Keyword", TAKES(ARG_PROPERTY), .parse = parse_bare, .print = print_bare},
    {"llvm.UnnamedAddr", TAKES(ARG_PROPERTY), .parse = parse_unnamed_addr,
     .print = print_unnamed_addr},
    {"llvm.Quoted", TAKES(ARG_PROPERTY), .parse = parse_quoted, .print = print_in_quotes},
    {"llvm.Range", TAKES(ARG_PROPERTY, ARG_PROPERTY), .parse = parse_range, .print = print_range},
    {"llvm.ExpressionArguments", TAKES(ARG_PROPERTY), .parse = parse_expression_arguments,
     .print = print_expression_arguments},
    {0},
};
