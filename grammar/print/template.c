/* template.c: print an op from the text of an earlier one that differs only in its operands.
 *
 * A template is that text with a hole for each operand. The cache assumes that the text of an op
 * with no regions or successors depends only on its OpKey and on whether its dialect is the default
 * one. A template is recorded when a key comes for the second time, so ops that never repeat cost
 * only a hash and evict nothing. */
#include "grammar/format/element.h"
#include "grammar/print/names.h"
#include "ir/expr/expr.h"
#include "ir/ops/op_key.h"
#include "ir/ops/verbatim.h"

enum {
    TEMPLATES = THRESHOLD(1024, 16),
    TEMPLATE_WEIGHT = 128, /* heavier attributes would fill the store */
    STORE_BYTES = 512 << 10,
    OPS_BEFORE_TEMPLATES = THRESHOLD(64, 2),
};

typedef struct Template {
    uint32_t start; /* in the store */
    uint16_t size;
    uint8_t hole_count;
    bool is_usable : 1, is_of_default_dialect : 1;
    struct {
        uint16_t offset, operand;
    } holes[OP_KEY_TYPES];
    OpKey key;
} Template;

typedef struct Templates {
    Buffer store;
    Template *recording;
    const Op *recorded;
    /* More bits of the hash of each template, and of the last key that missed in its slot. */
    struct Tags {
        uint16_t kept, missed;
    } tags[TEMPLATES];
    Template all[TEMPLATES];
} Templates;

static bool is_light(Attr attr)
{
    return !attr || attr->weight <= TEMPLATE_WEIGHT;
}

static bool is_of_default_dialect(const PrintState *state, const Op *op)
{
    return op->def->dialect->name == state->default_dialect;
}

static uint32_t store_size(const Templates *templates)
{
    return (uint32_t)(templates->store.next - templates->store.start);
}

static size_t operand_holding(const Op *op, const Value *value)
{
    size_t index = 0;
    while (index < op->operand_count && op_operand(op, index) != value)
        index++;
    return index;
}

void record_hole(Printer *p, const Value *value)
{
    Templates *templates = state_of(p)->templates;
    Template *template = templates->recording;
    size_t operand = operand_holding(templates->recorded, value);
    if (operand == templates->recorded->operand_count || template->hole_count == OP_KEY_TYPES ||
        p->out != &templates->store) {
        template->is_usable = false;
        return;
    }
    template->holes[template->hole_count].offset =
        (uint16_t)(store_size(templates) - template->start);
    template->holes[template->hole_count++].operand = (uint16_t)operand;
}

/* Whether the op's CustomFormIf reads more than its key holds, such as which values it uses. */
static bool form_depends_on_ir(Context *ctx, const Op *op)
{
    if (!op->def->format || !op->def->format->precondition)
        return false;
    Eval eval = {.ctx = ctx, .arena = scratch_open(ctx), .op = op};
    expr_holds(&eval, op->def->format->precondition);
    scratch_close(eval.arena);
    return eval.saw_ir;
}

/* If one value were two operands, record_hole could not tell which of them a hole stands for. */
static bool can_record(const Op *op)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (!op_operand(op, i) || operand_holding(op, op_operand(op, i)) != i ||
            !is_light(op_operand(op, i)->type))
            return false;
    for (size_t i = 0; i < op->result_count; i++)
        if (!is_light(op_result(op, i)->type))
            return false;
    return is_light(op->properties) && is_light(op->attributes) && !op_is_verbatim(op);
}

/* False if the slot keeps what it had. */
NOT_INLINED static bool record(Printer *p, Template *template, const Op *op)
{
    Templates *templates = state_of(p)->templates;
    if (!can_record(op) || (!p->options.generic && form_depends_on_ir(p->ctx, op)))
        return false;
    if (store_size(templates) > STORE_BYTES) {
        templates->store.next = templates->store.start;
        memset(templates->all, 0, sizeof templates->all);
        memset(templates->tags, 0, sizeof templates->tags);
    }
    *template = (Template){store_size(templates), .is_usable = true,
                           .is_of_default_dialect = is_of_default_dialect(state_of(p), op)};
    op_key(op, op->attributes, &template->key);
    templates->recording = template;
    templates->recorded = op;
    Buffer *out = p->out;
    p->out = &templates->store;
    state_of(p)->recording = true;
    print_op_syntax(p, op);
    state_of(p)->recording = false;
    p->out = out;
    size_t size = store_size(templates) - template->start;
    template->size = (uint16_t)size;
    buffer_reserve(&templates->store, STRIDE); /* for put_padded */
    /* Text of several lines depends on the indentation, which is not in the key. */
    if (size > UINT16_MAX || memchr(templates->store.start + template->start, '\n', size))
        template->is_usable = false;
    return true;
}

static ALWAYS_INLINED void fill_in(Printer *p, const Template *template, const Op *op)
{
    const char *text = state_of(p)->templates->store.start + template->start;
    Buffer *out = p->out;
    size_t at = 0;
    for (size_t i = 0; i < template->hole_count; i++) {
        put_padded(out, text + at, template->holes[i].offset - at);
        const Value *value = op_operand(op, template->holes[i].operand);
        if (!print_simple_name(p, value))
            print_value(p, value);
        at = template->holes[i].offset;
    }
    put_padded(out, text + at, template->size - at);
}

static void check_template(Printer *p, const Template *template, const Op *op)
{
    Buffer *out = p->out, filled = buffer_growing(scratch_open(p->ctx)), printed = filled;
    p->out = &filled;
    fill_in(p, template, op);
    p->out = &printed;
    print_op_syntax(p, op);
    p->out = out;
    assert(str_equal(str_between(filled.start, filled.next),
                     str_between(printed.start, printed.next)));
    scratch_close(filled.arena);
}

/* NULL for the first few ops, so that a small print allocates no table. */
static Templates *templates_of(PrintState *state)
{
    if (!state->templates && ++state->untemplated_count == OPS_BEFORE_TEMPLATES) {
        state->templates = arena_new(state->arena, Templates);
        state->templates->store = buffer_growing(state->arena);
    }
    return state->templates;
}

bool print_from_template(Printer *p, const Op *op)
{
    Templates *templates = templates_of(state_of(p));
    if (!templates || op->region_count || op->successor_count || !op_has_key(op))
        return false;
    bool is_default = is_of_default_dialect(state_of(p), op);
    uint64_t hash = op_key_hash(op, op->attributes) + is_default;
    Template *template = &templates->all[hash % TEMPLATES];
    struct Tags *tags = &templates->tags[hash % TEMPLATES];
    uint16_t tag = (uint16_t)(hash >> 48);
    if (tags->kept != tag) {
        bool is_recorded = tags->missed == tag && record(p, template, op);
        *(is_recorded ? &tags->kept : &tags->missed) = tag;
        if (!is_recorded)
            return false;
    }
    if (!template->is_usable || template->is_of_default_dialect != is_default ||
        !op_key_is(op, op->attributes, &template->key))
        return false;
    if (CHECKED)
        check_template(p, template, op);
    fill_in(p, template, op);
    return true;
}
