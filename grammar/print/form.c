/* form.c: print an attribute in the short form that its constraint allows. */
#include "grammar/print/custom.h"
#include "grammar/print/number.h"

void print_enum(Printer *p, const EnumDef *def, Attr attr, bool among_others)
{
    uint64_t value = attr_words(attr)[0];
    const EnumCase *item = enum_case_of(def, value);
    if (item) {
        print_keyword_or_string(p, attr_str(item->name));
        return;
    }
    bool quoted = among_others || !value;
    print_text(p, quoted ? "\"" : "");
    put_enum_flags(p->out, def, value);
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
