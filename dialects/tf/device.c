/* device.c: read and print TensorFlow's device names. */
#include "dialects/tf/device.h"

static Str take(Str *rest, size_t size)
{
    Str taken = {rest->data, size};
    *rest = (Str){rest->data + size, rest->size - size};
    return taken;
}

static bool accept(Str *rest, const char *prefix)
{
    return str_starts_with(*rest, prefix) && take(rest, strlen(prefix)).size;
}

static bool parse_name(Str *rest, Str *part)
{
    size_t size = 0;
    while (size < rest->size && (is_letter(rest->data[size]) ||
                                 (size && (is_digit(rest->data[size]) || rest->data[size] == '_'))))
        size++;
    *part = take(rest, size);
    return size || accept(rest, "*");
}

static bool parse_number(Str *rest, Str *part)
{
    size_t size = 0;
    while (size < rest->size && is_digit(rest->data[size]))
        size++;
    *part = take(rest, size);
    while (part->size > 1 && part->data[0] == '0')
        take(part, 1);
    return size || accept(rest, "*");
}

static bool parse_segment(Str *rest, Str *parts)
{
    if (accept(rest, "/job:"))
        return parse_name(rest, &parts[DEVICE_JOB]);
    if (accept(rest, "/replica:"))
        return parse_number(rest, &parts[DEVICE_REPLICA]);
    if (accept(rest, "/task:"))
        return parse_number(rest, &parts[DEVICE_TASK]);
    if (accept(rest, "/device:")) {
        parts[DEVICE_ID] = (Str){0};
        return parse_name(rest, &parts[DEVICE_TYPE]) &&
               (!accept(rest, ":") || parse_number(rest, &parts[DEVICE_ID]));
    }
    if (accept(rest, "/cpu:") || accept(rest, "/CPU:"))
        parts[DEVICE_TYPE] = str("CPU");
    else if (accept(rest, "/gpu:") || accept(rest, "/GPU:"))
        parts[DEVICE_TYPE] = str("GPU");
    else
        return false;
    return parse_number(rest, &parts[DEVICE_ID]);
}

bool device_parse(Str name, Device *device)
{
    *device = (Device){0};
    if (str_is(name, "/"))
        return true;
    while (name.size)
        if (!parse_segment(&name, device->parts))
            return false;
    return true;
}

void device_print(Buffer *out, const Device *device)
{
    static const char *const prefixes[] = {"/job:", "/replica:", "/task:", "/device:"};
    for (size_t i = 0; i < countof(prefixes); i++) {
        put_text(out, device->parts[i].size ? prefixes[i] : "");
        put_str(out, device->parts[i]);
    }
    if (device->parts[DEVICE_TYPE].size) {
        put_char(out, ':');
        put_str(out, device->parts[DEVICE_ID].size ? device->parts[DEVICE_ID] : str("*"));
    }
}
