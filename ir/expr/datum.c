/* datum.c: the data that expressions compute with: making, converting, comparing and showing. */
#include "ir/expr/expr.h"
#include "ir/support/buffer.h"
#include "ir/terms/elements.h"

void fail_too_much_work(const Eval *eval)
{
    fail_at(eval->ctx, eval->op ? eval->op->loc : eval->ctx->blame,
            "an expression exceeds the limit of %d steps", LIMIT_WORK);
}

Datum *eval_new_items(Eval *eval, size_t count)
{
    return memset(eval_raw_items(eval, count), 0, count * sizeof(Datum));
}

Datum record_field(Datum record, Attr name)
{
    for (size_t i = record.count; record.kind == DATUM_RECORD && i-- > 0;)
        if (record.items[2 * i].attr == name)
            return record.items[2 * i + 1];
    return NO_DATUM;
}

Datum datum_string(Eval *eval, Str text)
{
    return datum_attr(attr_string(eval->ctx, text));
}

Datum datum_ints(Eval *eval, Ints numbers)
{
    Datum *items = eval_raw_items(eval, numbers.count);
    for (size_t i = 0; i < numbers.count; i++)
        items[i] = datum_int(numbers.items[i]);
    return datum_list(items, numbers.count);
}

Datum datum_attrs(Eval *eval, Attrs attrs)
{
    Datum *items = eval_raw_items(eval, attrs.count);
    for (size_t i = 0; i < attrs.count; i++)
        items[i] = datum_attr(attrs.items[i]);
    return datum_list(items, attrs.count);
}

Datum datum_values(Eval *eval, Values values)
{
    Datum *items = eval_raw_items(eval, values.count);
    for (size_t i = 0; i < values.count; i++)
        items[i] = datum_value(values_at(values, i));
    return datum_list(items, values.count);
}

Datum datum_parts(Eval *eval, const Op *op, SlotKind kind, Span span)
{
    Datum *items = eval_raw_items(eval, span.count);
    for (size_t i = 0; i < span.count; i++) {
        if (kind == SLOT_REGION)
            items[i] = (Datum){.kind = DATUM_REGION, .region = op_region(op, span.first + i)};
        else
            items[i] = datum_block(op_successor(op, span.first + i));
    }
    return datum_list(items, span.count);
}

/* Whether the words above the first only extend its sign. */
static bool fits_one_word(Attr integer)
{
    uint32_t width = type_width(integer->children[0]);
    const uint64_t *words = attr_words(integer);
    uint64_t fill = words[0] >> 63 ? UINT64_MAX : 0;
    for (uint32_t bit = 64; bit < width; bit += 64)
        if (words[bit / 64] != (width - bit < 64 ? fill >> (64 - (width - bit)) : fill))
            return false;
    return true;
}

bool other_as_int(Datum datum, int64_t *number)
{
    if (datum.kind == DATUM_RUNTIME)
        return datum.runtime->as_int(datum.runtime, number);
    if (!fits_one_word(datum.attr))
        return false;
    *number = attr_int(datum.attr);
    return true;
}

bool datum_as_ints(Eval *eval, Datum datum, Ints *numbers)
{
    Datum list = datum_as_list(eval, datum);
    int64_t *items = arena_alloc(eval->arena, list.count * sizeof *items);
    for (size_t i = 0; i < list.count; i++)
        if (!datum_as_int(list.items[i], &items[i]))
            return false;
    *numbers = (Ints){items, list.count};
    return list.kind == DATUM_LIST;
}

bool datum_as_types(Eval *eval, Datum datum, Types *types)
{
    Datum list = datum_as_list(eval, datum);
    Type *items = arena_array(eval->arena, Type, list.count);
    for (size_t i = 0; i < list.count; i++)
        if (!(items[i] = datum_type(list.items[i])))
            return false;
    *types = (Types){items, list.count};
    return list.kind == DATUM_LIST;
}

int64_t attr_length(Attr attr)
{
    switch (attr->kind) {
    case TYPE_TUPLE:
    case ATTR_ARRAY: return attr->count;
    case ATTR_DENSE_ARRAY: return (int64_t)int_array_count(attr);
    case ATTR_DENSE: return type_element_count(attr_type(attr));
    default: return -1;
    }
}

static Datum dense_array_item(Eval *eval, Attr array, size_t index)
{
    Type element = array->children[0];
    if (likely(type_is_signless(element, 64)) ||
        (type_is_int_or_index(element) && type_width(element) <= 64))
        return datum_int(int_array_at(array, index));
    size_t size = element_size(element);
    uint64_t *words = arena_array(eval->arena, uint64_t, size / 8 + 1);
    memcpy(words, array->data + index * size, size);
    return datum_attr(attr_scalar(eval->ctx, element, words));
}

Datum datum_item(Eval *eval, Datum list, size_t index)
{
    assert((int64_t)index < datum_length(list));
    if (list.kind == DATUM_LIST)
        return list.items[index];
    if (list.attr->kind == ATTR_DENSE_ARRAY)
        return dense_array_item(eval, list.attr, index);
    if (list.attr->kind == ATTR_DENSE)
        return datum_attr(dense_at(eval->ctx, list.attr, index));
    return datum_attr(list.attr->children[index]);
}

Datum attr_as_list(Eval *eval, Attr attr)
{
    if (attr_plain_ints(attr).count)
        return datum_ints(eval, attr_plain_ints(attr));
    int64_t length = attr_length(attr);
    if (length < 0)
        return NO_DATUM;
    Datum *items = eval_raw_items(eval, (size_t)length);
    for (size_t i = 0; i < (size_t)length; i++)
        items[i] = datum_item(eval, datum_attr(attr), i);
    return datum_list(items, (size_t)length);
}

bool other_holds(Datum datum)
{
    int64_t number;
    if (datum_as_int(datum, &number))
        return number != 0;
    return datum.kind != DATUM_NONE && (attr_is_type(datum_as_attr(datum)) || datum_length(datum));
}

static bool lists_equal(Eval *eval, Datum a, Datum b)
{
    int64_t length = datum_length(a);
    if (length < 0 || length != datum_length(b))
        return false;
    eval_spend(eval, (uint64_t)length);
    for (size_t i = 0; i < (size_t)length; i++)
        if (!datum_equal(eval, datum_item(eval, a, i), datum_item(eval, b, i)))
            return false;
    return true;
}

static bool records_equal(Eval *eval, Datum a, Datum b)
{
    bool equal = a.count == b.count;
    eval_spend(eval, (uint64_t)a.count * b.count);
    for (size_t i = 0; equal && i < a.count; i++)
        equal = datum_equal(eval, a.items[2 * i + 1], record_field(b, a.items[2 * i].attr));
    return equal;
}

bool others_equal(Eval *eval, Datum a, Datum b)
{
    int64_t left, right;
    if (a.kind == DATUM_ATTR && b.kind == DATUM_ATTR && (a.attr == b.attr || attr_is_type(a.attr)))
        return a.attr == b.attr;
    if (datum_as_int(a, &left) && datum_as_int(b, &right))
        return left == right;
    if (a.kind == DATUM_VALUE && b.kind == DATUM_VALUE) {
        eval->saw_ir = true;
        return a.value == b.value;
    }
    if (a.kind == DATUM_VALUE || b.kind == DATUM_VALUE)
        return a.kind == DATUM_VALUE ? a.value->type == datum_as_attr(b)
                                     : b.value->type == datum_as_attr(a);
    if (a.kind == DATUM_RECORD && b.kind == DATUM_RECORD)
        return records_equal(eval, a, b);
    if (a.kind != b.kind || a.kind == DATUM_LIST)
        return lists_equal(eval, a, b);
    if (a.kind == DATUM_ATTR && a.attr->kind != b.attr->kind)
        return !attr_is_type(a.attr) && !attr_is_type(b.attr) && lists_equal(eval, a, b);
    return a.attr == b.attr;
}

static void put_attr(Eval *eval, Buffer *out, Attr attr, bool quoted)
{
    int64_t number;
    if (attr->kind == ATTR_STRING) {
        eval_spend(eval, attr->size);
        put_str(out, attr_str(attr));
    } else if (!attr_is_bool(attr) && datum_as_int(datum_attr(attr), &number)) {
        put_int(out, number);
    } else {
        const char *text = attr_text(eval->ctx, attr);
        eval_spend(eval, strlen(text));
        const char *quote = quoted && attr_is_type(attr) ? "'" : "";
        put_text(out, quote);
        put_text(out, text);
        put_text(out, quote);
    }
}

void put_datum(Eval *eval, Buffer *out, Datum datum, bool quoted)
{
    eval_spend(eval, sizeof datum);
    int64_t number;
    if (attr_is(datum_as_attr(datum), ATTR_DENSE_ARRAY))
        datum = datum_as_list(eval, datum);
    else if (datum.kind == DATUM_RUNTIME && datum_as_int(datum, &number))
        datum = datum_int(number);
    switch (datum.kind) {
    case DATUM_NONE: put_text(out, "none"); break;
    case DATUM_BOOL: put_text(out, datum.number ? "true" : "false"); break;
    case DATUM_INT: put_int(out, datum.number); break;
    case DATUM_ATTR: put_attr(eval, out, datum.attr, quoted); break;
    case DATUM_VALUE:
    case DATUM_RUNTIME: put_attr(eval, out, datum_type(datum), quoted); break;
    case DATUM_OP: put_text(out, op_name(datum.op)); break;
    case DATUM_REGION: put_text(out, "region"); break;
    case DATUM_BLOCK: put_text(out, "block"); break;
    case DATUM_FUNCTION: put_text(out, "function"); break;
    case DATUM_RECORD:
        for (size_t i = 0; i < 2 * (size_t)datum.count; i++) {
            put_text(out, i % 2 ? " = " : i ? ", " : "");
            put_datum(eval, out, datum.items[i], quoted);
        }
        break;
    case DATUM_LIST:
        for (size_t i = 0; i < datum.count; i++) {
            put_text(out, i ? ", " : "");
            put_datum(eval, out, datum.items[i], quoted);
        }
    }
}

const char *datum_text(Eval *eval, Datum datum)
{
    Buffer out = buffer_growing(eval->arena);
    put_datum(eval, &out, datum, true);
    return buffer_text(&out).data;
}
