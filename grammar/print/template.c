/* template.c: print an op from the text of an earlier one that differs only in its operands.
 *
 * A template is that text with a hole for each operand. The cache assumes that the text of an op
 * with no regions or successors depends only on its OpKey and on whether its dialect is the default
 * one. A template is recorded when a key comes for the second time, so ops that never repeat cost
 * only a hash and evict nothing. */
#include "grammar/format/element.h"
#include "grammar/print/state.h"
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
    bool is_usable;
    uint32_t start, end; /* in the store */
    uint32_t hole_count;
    struct {
        uint32_t offset, operand;
    } holes[OP_KEY_TYPES];
    bool is_of_default_dialect;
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
    template->holes[template->hole_count].offset = store_size(templates);
    template->holes[template->hole_count++].operand = (uint32_t)operand;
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
static bool can_record(const Op *op, const OpKey *key)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (!op_operand(op, i) || operand_holding(op, op_operand(op, i)) != i)
            return false;
    for (size_t i = 0; i < op->operand_count + op->result_count; i++)
        if (!is_light(key->types[i]))
            return false;
    return is_light(op->properties) && is_light(op->attributes) && !op_is_verbatim(op);
}

/* False if the slot keeps what it had. */
static bool record(Printer *p, Template *template, const Op *op, const OpKey *key)
{
    Templates *templates = state_of(p)->templates;
    if (!can_record(op, key) || (!p->options.generic && form_depends_on_ir(p->ctx, op)))
        return false;
    if (store_size(templates) > STORE_BYTES) {
        templates->store.next = templates->store.start;
        memset(templates->all, 0, sizeof templates->all);
        memset(templates->tags, 0, sizeof templates->tags);
    }
    *template =
        (Template){true, store_size(templates),
                   .is_of_default_dialect = is_of_default_dialect(state_of(p), op), .key = *key};
    templates->recording = template;
    templates->recorded = op;
    Buffer *out = p->out;
    p->out = &templates->store;
    state_of(p)->recording = true;
    print_op_syntax(p, op);
    state_of(p)->recording = false;
    p->out = out;
    template->end = store_size(templates);
    buffer_reserve(&templates->store, STRIDE); /* for put_padded */
    /* Text of several lines depends on the indentation, which is not in the key. */
    if (memchr(templates->store.start + template->start, '\n', template->end - template->start))
        template->is_usable = false;
    return true;
}

static void fill_in(Printer *p, const Template *template, const Op *op)
{
    const char *store = state_of(p)->templates->store.start;
    uint32_t at = template->start;
    for (size_t i = 0; i < template->hole_count; i++) {
        put_padded(p->out, store + at, template->holes[i].offset - at);
        print_value(p, op_operand(op, template->holes[i].operand));
        at = template->holes[i].offset;
    }
    put_padded(p->out, store + at, template->end - at);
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
    OpKey key;
    if (!templates || op->region_count || op->successor_count || !op_key(op, &key))
        return false;
    bool is_default = is_of_default_dialect(state_of(p), op);
    uint64_t hash = op_key_hash(&key) + is_default;
    Template *template = &templates->all[hash % TEMPLATES];
    struct Tags *tags = &templates->tags[hash % TEMPLATES];
    uint16_t tag = (uint16_t)(hash >> 48);
    if (tags->kept != tag) {
        bool is_recorded = tags->missed == tag && record(p, template, op, &key);
        *(is_recorded ? &tags->kept : &tags->missed) = tag;
        if (!is_recorded)
            return false;
    }
    if (!template->is_usable || template->is_of_default_dialect != is_default ||
        !op_keys_equal(&key, &template->key))
        return false;
    if (CHECKED)
        check_template(p, template, op);
    fill_in(p, template, op);
    return true;
}
