/* quant_format.c: the storage and the scales inside a quantized type. */
#include "dialects/common/phrases.h"
#include "grammar/parse/number.h"
#include "grammar/print/number.h"
#include "ir/support/limits.h"
#include "ir/terms/elements.h"

enum { FLAG_SIGNED = 1, MAX_STORAGE_WIDTH = 32 };

static Attr i64_attr(Context *ctx, int64_t value)
{
    return attr_integer(ctx, common(ctx)->i64, value);
}

static double largest_value(Type type)
{
    FloatKind kind = type_float_kind(type);
    Float huge = float_from_double(FLOAT_F64, 0x1.fffffffffffffp1023);
    return float_to_double(float_convert_by(huge, kind, ROUND_TOWARD_ZERO));
}

static double smallest_value(Type type)
{
    const FloatFormat *format = &float_formats[type_float_kind(type)];
    int exponent = format->min_exponent - format->precision + 1;
    return float_to_double(float_round(FLOAT_F64, false, 1, exponent < -1074 ? -1074 : exponent));
}

/* Storage($flags, $type, $min, $max): `i8`, `u8` or `i8<-127:127>`. Releases of MLIR after 22 also
 * store in small floats. */

typedef struct Limits {
    int64_t min, max;
} Limits;

static bool is_storage(Type type)
{
    uint32_t width = type_width(type);
    return attr_is(type, TYPE_FLOAT)
               ? width <= 8 && type_float_kind(type) != FLOAT_F8E8M0FNU
               : attr_is(type, TYPE_INTEGER) && width > 0 && width <= MAX_STORAGE_WIDTH;
}

static Limits storage_limits(Type type, bool is_signed)
{
    if (attr_is(type, TYPE_FLOAT))
        return (Limits){-(int64_t)largest_value(type), (int64_t)largest_value(type)};
    int64_t half = (int64_t)1 << (type_width(type) - 1);
    return is_signed ? (Limits){-half, half - 1} : (Limits){0, 2 * half - 1};
}

static Type parse_storage_type(Parser *p, bool *is_signed)
{
    const char *position = parser_position(p);
    int64_t width;
    Type type = NULL;
    if (parser_at_type(p)) {
        type = parse_type(p);
        width = type_width(type);
    } else {
        Str word = parse_keyword(p);
        if (word.data[0] != 'u')
            parser_fail(p, position, "illegal storage type prefix");
        if (!take_tagged_number(&word, 'u', &width) || word.size)
            parser_fail(p, position, "expected storage type width");
    }
    if (width == 0 || width > MAX_STORAGE_WIDTH)
        parser_fail(p, position, "illegal storage type size: %lld", (long long)width);
    if (type && !is_storage(type))
        parser_fail(p, position, "storage type must be integral");
    *is_signed = type && type_signedness(type) != UNSIGNED;
    return type ? type : type_integer(p->ctx, (uint32_t)width, SIGNLESS);
}

static Limits parse_limits(Parser *p, Limits widest)
{
    const char *min_position = parser_position(p);
    int64_t min = parse_integer(p);
    parser_expect(p, TOKEN_COLON);
    const char *max_position = parser_position(p);
    int64_t max = parse_integer(p);
    parser_expect(p, TOKEN_GREATER);
    if (min < widest.min)
        parser_fail(p, min_position, "illegal storage type minimum: %lld", (long long)min);
    if (max > widest.max)
        parser_fail(p, max_position, "illegal storage type maximum: %lld", (long long)max);
    return (Limits){min, max};
}

static void parse_storage(Parser *p, UNUSED Draft *draft, Field *const *arguments)
{
    bool is_signed;
    Type type = parse_storage_type(p, &is_signed);
    Limits limits = storage_limits(type, is_signed);
    if (parser_accept(p, TOKEN_LESS))
        limits = parse_limits(p, limits);
    arguments[0]->attr = i64_attr(p->ctx, is_signed ? FLAG_SIGNED : 0);
    arguments[1]->attr = type;
    arguments[2]->attr = i64_attr(p->ctx, limits.min);
    arguments[3]->attr = i64_attr(p->ctx, limits.max);
}

static void print_storage(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    bool is_signed = attr_int(arguments[0].attr) & FLAG_SIGNED;
    Type type = arguments[1].attr;
    if (attr_is(type, TYPE_FLOAT))
        print_type(p, type);
    else
        put_format(p->out, "%c%u", is_signed ? 'i' : 'u', type_width(type));
    Limits widest = storage_limits(type, is_signed);
    long long min = attr_int(arguments[2].attr), max = attr_int(arguments[3].attr);
    if (min != widest.min || max != widest.max)
        put_format(p->out, "<%lld:%lld>", min, max);
}

/* storage_limits(type, flags): the least and the greatest value, or `none` for no storage type. */
static Datum call_storage_limits(Eval *eval, const Datum *arguments)
{
    Type type = datum_type(arguments[0]);
    int64_t flags;
    if (!type || !is_storage(type) || !datum_as_int(arguments[1], &flags))
        return NO_DATUM;
    Limits limits = storage_limits(type, flags & FLAG_SIGNED);
    return datum_ints(eval, (Ints){(int64_t[]){limits.min, limits.max}, 2});
}

/* Scales(): all that follows the expressed type of `!quant.uniform`. That is `, 0.5:3` for the
 * whole tensor, `:1, {0.5,2.0:3}` along an axis, or `:{0:1, 1:2}, {{0.5, 2.0:3}}` for blocks. */

typedef struct Scales {
    double smallest, largest;
    Vec(double) scales;
    IntVec zero_points;
} Scales;

static void parse_scale(Parser *p, Scales *s)
{
    bool negative = parser_accept(p, TOKEN_MINUS);
    Str token = p->token.text;
    if (!parser_at(p, TOKEN_FLOAT) && !parser_at_integer(p))
        parser_fail(p, token.data, "expected floating point literal");
    Attr number = read_number(p, token, negative, common(p->ctx)->f64, token.data);
    parser_advance(p);
    double scale = float_to_double(float_of_attr(number));
    if (scale < s->smallest || scale > s->largest)
        parser_fail(p, parser_position(p), "scale %e out of expressed type range [%e, %e]", scale,
                    s->smallest, s->largest);
    vec_push(p->scratch, &s->scales, scale);
    vec_push(p->scratch, &s->zero_points, parser_accept(p, TOKEN_COLON) ? parse_integer(p) : 0);
}

/* Gives the shape of the nested braces, innermost size first. */
static IntVec parse_nested_scales(Parser *p, Scales *s, unsigned depth)
{
    if (depth > LIMIT_NESTING)
        parser_fail(p, parser_position(p), "nesting is deeper than %d levels", LIMIT_NESTING);
    parser_expect(p, TOKEN_LBRACE);
    IntVec shape = {0};
    int64_t count = 0;
    do {
        IntVec inner = {0};
        if (parser_at(p, TOKEN_LBRACE))
            inner = parse_nested_scales(p, s, depth + 1);
        else
            parse_scale(p, s);
        if (count++ && !ints_equal(ints_of(&inner), ints_of(&shape)))
            parser_fail(p, parser_position(p),
                        "tensor literal is invalid; ranks are not consistent between elements");
        shape = inner;
    } while (parser_accept(p, TOKEN_COMMA));
    parser_expect(p, TOKEN_RBRACE);
    vec_push(p->scratch, &shape, count);
    return shape;
}

static void set(Parser *p, Draft *draft, const char *name, Attr value)
{
    draft_field(p, draft, name)->attr = value;
}

static Attr i64_array(Context *ctx, const IntVec *values)
{
    return attr_int_array(ctx, common(ctx)->i64, ints_of(values));
}

static Attr float_attr(Context *ctx, Type type, double real)
{
    Uint128 bits = float_bits(float_from_double(type_float_kind(type), real));
    uint64_t words[2];
    memcpy(words, &bits, sizeof words);
    return attr_scalar(ctx, type, words);
}

static void parse_per_tensor(Parser *p, Draft *draft, Scales *s)
{
    parser_expect(p, TOKEN_COMMA);
    parse_scale(p, s);
    set(p, draft, "scale", float_attr(p->ctx, common(p->ctx)->f64, s->scales.items[0]));
    set(p, draft, "zeroPoint", i64_attr(p->ctx, s->zero_points.items[0]));
}

static void parse_per_axis(Parser *p, Draft *draft, Scales *s)
{
    set(p, draft, "quantizedDimension", i64_attr(p->ctx, parse_integer(p)));
    parser_expect(p, TOKEN_COMMA);
    parse_nested_scales(p, s, 1);
    size_t count = s->scales.count;
    TermKey key = {ATTR_DENSE_ARRAY, (int64_t)count,        &common(p->ctx)->f64, 1,
                   s->scales.items,  count * sizeof(double)};
    set(p, draft, "scales", term_intern(p->ctx, &key));
    set(p, draft, "zeroPoints", i64_array(p->ctx, &s->zero_points));
}

static void parse_block_sizes(Parser *p, Draft *draft)
{
    IntVec dimensions = {0}, sizes = {0};
    for (bool more = parse_list_open(p, TOKEN_LBRACE, TOKEN_RBRACE); more;
         more = parse_list_next(p, TOKEN_RBRACE)) {
        vec_push(p->scratch, &dimensions, parse_integer(p));
        parser_expect(p, TOKEN_COLON);
        vec_push(p->scratch, &sizes, parse_integer(p));
    }
    set(p, draft, "quantizedDimensions", i64_array(p->ctx, &dimensions));
    set(p, draft, "blockSizes", i64_array(p->ctx, &sizes));
}

static void parse_per_block(Parser *p, Draft *draft, Scales *s, Type expressed)
{
    Context *ctx = p->ctx;
    parse_block_sizes(p, draft);
    parser_expect(p, TOKEN_COMMA);
    IntVec reversed = parse_nested_scales(p, s, 1), shape = {0};
    for (size_t i = reversed.count; i-- > 0;)
        vec_push(p->scratch, &shape, reversed.items[i]);
    Type storage = draft_field(p, draft, "storageType")->attr;
    if (!attr_is(storage, TYPE_INTEGER))
        parser_fail(p, draft->position, "storage type must be integral");
    AttrVec scales = {0}, zero_points = {0};
    for (size_t i = 0; i < s->scales.count; i++) {
        vec_push(p->scratch, &scales, float_attr(ctx, expressed, s->scales.items[i]));
        vec_push(p->scratch, &zero_points, attr_integer(ctx, storage, s->zero_points.items[i]));
    }
    Type type = type_tensor(ctx, ints_of(&shape), expressed, NULL);
    set(p, draft, "scales", attr_dense_of(ctx, type, attrs_of(&scales)));
    set(p, draft, "zeroPoints",
        attr_dense_of(ctx, type_with_element(ctx, type, storage), attrs_of(&zero_points)));
}

static void parse_scales(Parser *p, Draft *draft, UNUSED Field *const *arguments)
{
    Type expressed = draft_field(p, draft, "expressedType")->attr;
    if (!attr_is(expressed, TYPE_FLOAT))
        parser_fail(p, parser_position(p), "invalid kind of type specified");
    Scales s = {.smallest = smallest_value(expressed), .largest = largest_value(expressed)};
    if (!parser_accept(p, TOKEN_COLON))
        parse_per_tensor(p, draft, &s);
    else if (parser_at(p, TOKEN_LBRACE))
        parse_per_block(p, draft, &s, expressed);
    else
        parse_per_axis(p, draft, &s);
}

static Attr parameter(Attr type, const char *name)
{
    const Slot *slot = layout_find(&term_def(type)->layout, str(name));
    return slot ? type->children[slot->number] : NULL;
}

static void print_zero_point(Printer *p, int64_t zero_point)
{
    if (zero_point)
        put_format(p->out, ":%lld", (long long)zero_point);
}

static void print_per_axis(Printer *p, Attr type)
{
    Attr scales = parameter(type, "scales"), zero_points = parameter(type, "zeroPoints");
    NumberType f64 = number_type(p->ctx, common(p->ctx)->f64);
    put_format(p->out, ":%lld, ", (long long)attr_int(parameter(type, "quantizedDimension")));
    for (size_t i = 0; i < int_array_count(zero_points); i++) {
        put_char(p->out, i ? ',' : '{');
        put_number(p->out, &f64, scales->data + i * sizeof(double));
        print_zero_point(p, int_array_at(zero_points, i));
    }
    print_text(p, "}");
}

/* Gives the index of the next scale. As in MLIR, a zero point prints as signed. */
static size_t print_nested_scales(Printer *p, Attr scales, Attr zero_points, Ints shape, size_t at)
{
    if (!shape.count) {
        print_number(p->ctx, p->out, dense_at(p->ctx, scales, at));
        int64_t sign = (int64_t)1 << (type_width(type_element(attr_type(zero_points))) - 1);
        print_zero_point(p, ((dense_int_at(zero_points, at) & (2 * sign - 1)) ^ sign) - sign);
        return at + 1;
    }
    for (int64_t i = 0; i < shape.items[0]; i++) {
        print_text(p, i ? ", " : "{");
        at = print_nested_scales(p, scales, zero_points, (Ints){shape.items + 1, shape.count - 1},
                                 at);
    }
    print_text(p, "}");
    return at;
}

static void print_per_block(Printer *p, Attr type)
{
    Attr dimensions = parameter(type, "quantizedDimensions"), sizes = parameter(type, "blockSizes");
    print_text(p, ":{");
    for (size_t i = 0; i < int_array_count(sizes); i++) {
        print_comma(p, i);
        put_format(p->out, "%lld:%lld", (long long)int_array_at(dimensions, i),
                   (long long)int_array_at(sizes, i));
    }
    print_text(p, "}, ");
    Attr scales = parameter(type, "scales");
    print_nested_scales(p, scales, parameter(type, "zeroPoints"), type_shape(attr_type(scales)), 0);
}

static void print_scales(Printer *p, UNUSED const Op *op, const Part *arguments)
{
    Attr type = arguments[0].attr;
    if (parameter(type, "blockSizes")) {
        print_per_block(p, type);
    } else if (parameter(type, "quantizedDimension")) {
        print_per_axis(p, type);
    } else {
        print_text(p, ", ");
        print_number(p->ctx, p->out, parameter(type, "scale"));
        print_zero_point(p, attr_int(parameter(type, "zeroPoint")));
    }
}

const Hook quant_hooks[] = {
    {"quant.Storage", TAKES(ARG_PROPERTY, ARG_PROPERTY, ARG_PROPERTY, ARG_PROPERTY),
     .parse = parse_storage, .print = print_storage},
    {"quant.Scales", .parse = parse_scales, .print = print_scales, .for_terms = true},
    {"quant.storage_limits", TAKES(ARG_ANY, ARG_ANY), .function = call_storage_limits},
    {0},
};
