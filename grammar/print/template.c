/* template.c: print an op from the text of an earlier one that differs only in its operands.
 *
 * A template is that text with a hole for each value. It is made when a kind of op comes the
 * second time, so ops that never repeat pay only for a hash, and push no template out. */
#include "grammar/print/state.h"
#include "ir/verbatim.h"

enum {
    TEMPLATES = THRESHOLD(1024, 16),
    TEMPLATE_VALUES = 8,
    TEMPLATE_WEIGHT = 128, /* heavier attributes would fill the store */
    STORE_BYTES = 512 << 10,
    OPS_BEFORE_TEMPLATES = THRESHOLD(64, 2),
};

/* All that the text of an op with no regions or successors may depend on. */
typedef struct Kind {
    const OpDef *def;
    Attr properties, attributes;
    bool is_of_default_dialect;
    uint32_t operand_count, result_count;
    Type types[TEMPLATE_VALUES];
} Kind;

typedef struct Template {
    uint64_t hash;
    enum { UNUSABLE, USABLE } state;
    uint32_t start, end; /* in the store */
    uint32_t hole_count;
    struct {
        uint32_t offset, operand;
    } holes[TEMPLATE_VALUES];
    Kind kind;
} Template;

typedef struct Templates {
    Buffer store;
    Template *recording;
    const Op *recorded;
    uint32_t seen_once[TEMPLATES]; /* the top of a hash */
    Template all[TEMPLATES];
} Templates;

static bool is_light(Attr attr)
{
    return !attr || attr->weight <= TEMPLATE_WEIGHT;
}

static bool has_kind(const Op *op)
{
    return !op->region_count && !op->successor_count &&
           op->operand_count + op->result_count <= TEMPLATE_VALUES;
}

/* Invalid IR may lack an operand. */
static Type operand_type(const Op *op, size_t index)
{
    return op_operand(op, index) ? op_operand(op, index)->type : NULL;
}

static bool is_of_default_dialect(const PrintState *state, const Op *op)
{
    return op->def->dialect->name == state->default_dialect;
}

static uint64_t hash_kind(const PrintState *state, const Op *op)
{
    uint64_t sum = (uintptr_t)op->def + is_of_default_dialect(state, op);
    sum = (sum * 31 + (uintptr_t)op->properties) * 31 + (uintptr_t)op->attributes;
    for (size_t i = 0; i < op->operand_count; i++)
        sum = sum * 31 + (uintptr_t)operand_type(op, i);
    for (size_t i = 0; i < op->result_count; i++)
        sum = sum * 31 + (uintptr_t)op_result(op, i)->type;
    return hash_mix(0, sum);
}

static Kind kind_of(const PrintState *state, const Op *op)
{
    Kind kind = {
        op->def,           op->properties,   op->attributes, is_of_default_dialect(state, op),
        op->operand_count, op->result_count, {NULL}};
    for (size_t i = 0; i < op->operand_count; i++)
        kind.types[i] = operand_type(op, i);
    for (size_t i = 0; i < op->result_count; i++)
        kind.types[op->operand_count + i] = op_result(op, i)->type;
    return kind;
}

static bool is_of_kind(const PrintState *state, const Op *op, const Kind *kind)
{
    if (kind->def != op->def || kind->properties != op->properties ||
        kind->attributes != op->attributes ||
        kind->is_of_default_dialect != is_of_default_dialect(state, op) ||
        kind->operand_count != op->operand_count || kind->result_count != op->result_count)
        return false;
    for (size_t i = 0; i < op->operand_count; i++)
        if (kind->types[i] != operand_type(op, i))
            return false;
    for (size_t i = 0; i < op->result_count; i++)
        if (kind->types[op->operand_count + i] != op_result(op, i)->type)
            return false;
    return true;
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
    if (operand == templates->recorded->operand_count || template->hole_count == TEMPLATE_VALUES ||
        p->out != &templates->store) {
        template->state = UNUSABLE;
        return;
    }
    template->holes[template->hole_count].offset = store_size(templates);
    template->holes[template->hole_count++].operand = (uint32_t)operand;
}

/* Only different operands show which of them a hole stands for. */
static bool can_record(const Op *op, const Kind *kind)
{
    for (size_t i = 0; i < op->operand_count; i++)
        if (!op_operand(op, i) || operand_holding(op, op_operand(op, i)) != i)
            return false;
    for (size_t i = 0; i < countof(kind->types); i++)
        if (!is_light(kind->types[i]))
            return false;
    return is_light(op->properties) && is_light(op->attributes) && !op_is_verbatim(op);
}

static void empty_store(Templates *templates)
{
    templates->store.next = templates->store.start;
    for (size_t i = 0; i < TEMPLATES; i++)
        templates->all[i] = (Template){0};
}

/* Text of several lines depends on the indentation. */
static void record(Printer *p, Template *template, const Op *op, uint64_t hash)
{
    Templates *templates = state_of(p)->templates;
    Kind kind = kind_of(state_of(p), op);
    if (!can_record(op, &kind))
        return;
    if (store_size(templates) > STORE_BYTES)
        empty_store(templates);
    *template = (Template){hash, USABLE, store_size(templates), .kind = kind};
    templates->recording = template;
    templates->recorded = op;
    Buffer *out = p->out;
    p->out = &templates->store;
    state_of(p)->recording = true;
    print_op_syntax(p, op);
    state_of(p)->recording = false;
    p->out = out;
    template->end = store_size(templates);
    buffer_reserve(&templates->store, STRIDE);
    if (memchr(templates->store.start + template->start, '\n', template->end - template->start))
        template->state = UNUSABLE;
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
    if (!templates || !has_kind(op))
        return false;
    uint64_t hash = hash_kind(state_of(p), op);
    Template *template = &templates->all[hash % TEMPLATES];
    if (template->hash != hash) {
        uint32_t *seen = &templates->seen_once[hash % TEMPLATES];
        if (*seen == hash >> 32)
            record(p, template, op, hash);
        *seen = (uint32_t)(hash >> 32);
    }
    if (template->state != USABLE || !is_of_kind(state_of(p), op, &template->kind))
        return false;
    fill_in(p, template, op);
    return true;
}
