/* form.c: print an attribute in the short form that its constraint allows. */
#include "grammar/print/custom.h"
#include "grammar/print/number.h"

/* As in MLIR, the cases that stand for several flags come first, in reverse order of declaration.
 * The single flags that are left follow in order. */
static void put_flags(Buffer *out, const EnumDef *def, uint64_t value)
{
    const char *separator = "";
    for (size_t count = def->cases.count, i = 0; i < 2 * count; i++) {
        bool wants_group = i < count;
        const EnumCase *item = &def->cases.items[wants_group ? count - 1 - i : i - count];
        bool is_group = item->value & (item->value - 1);
        if (is_group != wants_group || !item->value || (item->value & ~value))
            continue;
        put_format(out, "%s%s", separator, item->name->data);
        separator = def->separator->data;
        value &= ~item->value;
    }
}

void print_enum(Printer *p, const EnumDef *def, Attr attr, bool among_others)
{
    uint64_t value = attr_words(attr)[0];
    uint64_t mask = type_width(def->type) < 64 ? ((uint64_t)1 << type_width(def->type)) - 1 : ~0ull;
    for_each_item(item, &def->cases)
        if ((item->value & mask) == value) {
            print_keyword_or_string(p, attr_str(item->name));
            return;
        }
    bool quoted = among_others || !value;
    print_text(p, quoted ? "\"" : "");
    put_flags(p->out, def, value);
    print_text(p, quoted ? "\"" : "");
}

static void print_form(Printer *p, const Constraint *form, Attr attr, bool is_property)
{
    switch (form ? form->form : FORM_ANY) {
    case FORM_TYPED:
    case FORM_STRING: print_attr_without_type(p, attr); break;
    case FORM_SYMBOL_NAME: print_symbol_name(p, attr_str(attr)); break;
    case FORM_DENSE_ARRAY:
        put_char(p->out, '[');
        print_dense_array_items(p, attr);
        put_char(p->out, ']');
        break;
    case FORM_ENUM: print_enum(p, form->enumeration, attr, is_property); break;
    case FORM_DECLARED: print_declared(p, attr); break;
    case FORM_LIST:
        for (size_t i = 0; i < attr->count; i++) {
            print_comma(p, i);
            print_form(p, form->item, attr->children[i], is_property);
        }
        break;
    default: print_attr(p, attr);
    }
}

void print_in_form(Printer *p, const Op *op, const Slot *slot, Attr attr)
{
    if (attr)
        print_form(p, slot->constraint, attr, op);
}
