/* objects.c: make Python objects, and read text from them.
 *
 * Python 3.11 may collect garbage in any allocation of a container, and so run a `__del__` that
 * closes the module that is being read. The collector is therefore off during those here. */
#include "api/python/binding.h"

void *object_new(PyTypeObject *type)
{
    int was_enabled = PyGC_Disable();
    PyObject *object = PyType_GenericAlloc(type, 0);
    if (was_enabled)
        PyGC_Enable();
    return object;
}

void object_free(void *object, void *owner)
{
    PyTypeObject *type = Py_TYPE((PyObject *)object);
    PyObject_GC_UnTrack(object);
    PyObject_GC_Del(object);
    Py_DECREF(type);
    Py_XDECREF((PyObject *)owner);
}

PyObject *list_new(void)
{
    int was_enabled = PyGC_Disable();
    PyObject *list = PyList_New(0);
    if (was_enabled)
        PyGC_Enable();
    return list;
}

bool list_add(PyObject *list, PyObject *item)
{
    bool is_added = list && item && PyList_Append(list, item) == 0;
    Py_XDECREF(item);
    return is_added;
}

void *array_new(size_t count, size_t size)
{
    void *array = PyMem_Calloc(count, size);
    return array ? array : PyErr_NoMemory();
}

PyObject *compare_pointers(const void *a, const void *b, int operation)
{
    if (operation != Py_EQ && operation != Py_NE)
        return Py_NewRef(Py_NotImplemented);
    return PyBool_FromLong((a == b) == (operation == Py_EQ));
}

Py_hash_t hash_pointer(const void *pointer)
{
    return (Py_hash_t)((uintptr_t)pointer >> 3);
}

void *refuse(PyObject *exception, const char *message)
{
    PyErr_SetString(exception, message);
    return NULL;
}

bool require_type(PyObject *object, PyTypeObject *type)
{
    if (Py_IS_TYPE(object, type))
        return true;
    OWNED PyObject *wanted = PyType_GetName(type), *given = PyType_GetName(Py_TYPE(object));
    if (wanted && given)
        PyErr_Format(PyExc_TypeError, "expected pith.%U, not %U", wanted, given);
    return false;
}

PyObject *call_support(const char *function, const char *format, ...)
{
    /* It imports this extension, so it cannot be imported while that is set up. */
    static PyObject *support;
    va_list list;
    va_start(list, format);
    OWNED PyObject *arguments = Py_VaBuildValue(format, list);
    va_end(list);
    if (!arguments || (!support && !(support = PyImport_ImportModule("pith._support"))))
        return NULL;
    OWNED PyObject *name = PyUnicode_InternFromString(function);
    OWNED PyObject *callee = name ? PyObject_GetAttr(support, name) : NULL;
    return callee ? PyObject_CallObject(callee, arguments) : NULL;
}

/* Text */

/* Takes the reference to `bytes`, which may be the NULL of a failure. */
static bool keep_bytes(PyObject *bytes, Text *text)
{
    text->owner = bytes;
    return bytes && PyBytes_AsStringAndSize(bytes, (char **)&text->data, &text->size) == 0;
}

/* Other buffers than `bytes` are copied, as another thread could change them during long work. */
int read_text(PyObject *object, void *result)
{
    Text *text = result;
    if (PyObject_CheckBuffer(object))
        return keep_bytes(PyBytes_FromObject(object), text);
    if (!PyUnicode_Check(object)) {
        PyErr_Format(PyExc_TypeError, "expected str or bytes, not %R", Py_TYPE(object));
        return false;
    }
    text->data = PyUnicode_AsUTF8AndSize(object, &text->size);
    if (text->data) {
        text->owner = Py_NewRef(object);
        return true;
    }
    PyErr_Clear();
    return keep_bytes(PyUnicode_AsEncodedString(object, "utf-8", "surrogateescape"), text);
}

int read_name(PyObject *object, void *result)
{
    const Text *text = result;
    if (!PyUnicode_Check(object)) {
        PyErr_Format(PyExc_TypeError, "expected str, not %R", Py_TYPE(object));
        return false;
    }
    return read_text(object, result) && (strlen(text->data) == (size_t)text->size ||
                                         refuse(PyExc_ValueError, "embedded null character"));
}

int read_optional_name(PyObject *object, void *text)
{
    return object == Py_None || read_name(object, text);
}

int read_path(PyObject *object, void *text)
{
    PyObject *bytes = NULL;
    return PyUnicode_FSConverter(object, &bytes) && keep_bytes(bytes, text);
}

bool read_source(PyObject *object, const char *name, Text *text, pith_source *source)
{
    if (PyUnicode_Check(object) || PyObject_CheckBuffer(object)) {
        bool is_read = read_text(object, text);
        *source = (pith_source){name, text->data, (size_t)text->size};
        return is_read;
    }
    if (!read_path(object, text))
        return false;
    /* To the library, "-" is standard input. */
    *source = pith_file(strcmp(text->data, "-") == 0 ? "./-" : text->data);
    return true;
}

PyObject *string_of_size(const char *data, size_t size)
{
    return PyUnicode_DecodeUTF8(data, (Py_ssize_t)size, "surrogateescape");
}

PyObject *string_new(const char *text)
{
    return text ? string_of_size(text, strlen(text)) : Py_NewRef(Py_None);
}
