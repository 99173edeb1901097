/* output_file.c: devices and pipes are written directly, and regular files only once all is there.
 *
 * The new text gathers in a draft, a file that has no name, so a run that fails or is killed leaves
 * nothing behind, and no signal handler is needed. The draft takes the old file's place by a rename
 * if it can be given all else that the old file has. If not, it is copied into the old file.
 * Signals are held back for either. */
#include "ir/support/output_file.h"
#include "ir/support/context.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

enum { MOST_LINKS = 40, NEW_FILE_MODE = 0666, LEAST_AHEAD = 1 << 20, MOST_AHEAD = 16 << 20 };

int write_all(int descriptor, const char *data, size_t size)
{
    while (size) {
        ssize_t count = write(descriptor, data, size);
        if (count < 0 && errno != EINTR)
            return errno;
        if (count > 0) {
            data += count;
            size -= (size_t)count;
        }
    }
    return 0;
}

/* A large draft is written a third faster into space that is set aside for it. That is only a help,
 * so a failure counts for nothing. */
static void reserve_ahead(Output *output, size_t size)
{
    output->size += (off_t)size;
    if (!output->target || output->size < LEAST_AHEAD || output->size <= output->reserved)
        return;
    off_t start = output->reserved;
    output->reserved = output->size + (output->size < MOST_AHEAD ? output->size : MOST_AHEAD);
    fallocate(output->descriptor, FALLOC_FL_KEEP_SIZE, start, output->reserved - start);
}

static bool write_output(void *user, const char *data, size_t size)
{
    Output *output = user;
    reserve_ahead(output, size);
    output->problem = write_all(output->descriptor, data, size);
    return !output->problem;
}

static _Noreturn void fail_output(const Output *output, const char *verb, int problem)
{
    Arena *arena = output->buffer.arena;
    fail_at(arena->ctx, LOC_NONE, "cannot %s output file '%s': %s", verb,
            strcmp(output->path, "-") ? output->path : "<stdout>", system_error(arena, problem));
}

static const char *beside(Arena *arena, const char *path, const char *name)
{
    const char *slash = strrchr(path, '/');
    return arena_join(arena, str_between(path, slash ? slash + 1 : path), str(name)).data;
}

/* Unlike realpath, this follows a link to a file that does not exist yet. */
static const char *follow_links(Arena *arena, const char *path)
{
    for (int i = 0; i < MOST_LINKS; i++) {
        char link[PATH_MAX];
        ssize_t size = readlink(path, link, sizeof link);
        if (size < 0)
            break;
        const char *text = arena_copy_str(arena, (Str){link, (size_t)size}).data;
        path = text[0] == '/' ? text : beside(arena, path, text);
    }
    return path;
}

/* Some file systems, such as NFS, have no nameless files, and a file that may be written can be in
 * a folder that may not. The draft is then in memory. */
static int open_draft(const char *folder, bool target_exists)
{
    int descriptor = open(folder, O_TMPFILE | O_RDWR | O_CLOEXEC, NEW_FILE_MODE);
    bool in_memory = descriptor < 0 && (errno == EOPNOTSUPP || target_exists);
    return in_memory ? memfd_create("pith", MFD_CLOEXEC) : descriptor;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* As `-o /dev/stdout` is, even when that leads to a regular file. */
static bool is_stdout(const struct stat *file)
{
    struct stat out;
    return fstat(STDOUT_FILENO, &out) == 0 && is_same_file(&out, file);
}

/* Returns the descriptor, or -1 with errno set. */
static int open_path(Output *output, Arena *arena)
{
    struct stat status;
    bool exists = stat(output->path, &status) == 0;
    if (!exists && (errno != ENOENT || !output->path[0]))
        return -1;
    if (exists && is_stdout(&status))
        return dup(STDOUT_FILENO);
    if (exists && !S_ISREG(status.st_mode))
        return open(output->path, O_WRONLY | O_CLOEXEC);
    if (exists && access(output->path, W_OK) != 0)
        return -1;
    output->target = follow_links(arena, output->path);
    return open_draft(beside(arena, output->target, "."), exists);
}

Buffer *output_open(Output *output, Arena *arena, const char *path)
{
    *output = (Output){.path = path, .descriptor = STDOUT_FILENO};
    output->buffer = buffer_draining(arena, write_output, output);
    if (strcmp(path, "-") != 0) {
        output->descriptor = open_path(output, arena);
        if (output->descriptor < 0)
            fail_output(output, "open", errno);
        output->owns_descriptor = true;
    }
    return &output->buffer;
}

bool output_would_replace(const Output *output, const char *path)
{
    struct stat old, other;
    if (!output->target || stat(output->path, &old) != 0)
        return false;
    return !path || ((strcmp(path, "-") ? stat(path, &other) : fstat(STDIN_FILENO, &other)) == 0 &&
                     is_same_file(&old, &other));
}

/* Giving the draft a name */

/* Older kernels allow the first way only to a privileged user. */
static bool link_draft(int draft, const char *name)
{
    char self[sizeof "/proc/self/fd/2147483647"];
    if (linkat(draft, "", AT_FDCWD, name, AT_EMPTY_PATH) == 0)
        return true;
    snprintf(self, sizeof self, "/proc/self/fd/%d", draft);
    return linkat(AT_FDCWD, self, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

/* An access list is one of them. The draft may have got one from its folder, which must go. */
static bool copy_extended_attributes(const char *from, int draft)
{
    char names[XATTR_LIST_MAX], value[XATTR_SIZE_MAX];
    ssize_t list_size = listxattr(from, names, sizeof names);
    if (list_size < 0)
        return errno == ENOTSUP;
    if (fremovexattr(draft, "system.posix_acl_access") != 0 && errno != ENODATA && errno != ENOTSUP)
        return false;
    for (const char *name = names; name < names + list_size; name += strlen(name) + 1) {
        ssize_t size = getxattr(from, name, value, sizeof value);
        if (size < 0 || fsetxattr(draft, name, value, (size_t)size, 0) != 0)
            return false;
    }
    return true;
}

/* The draft gets a name, and so can be opened by others, only after it has the old permissions. */
static bool rename_over(const Output *output, const struct stat *old, const char *temporary)
{
    int draft = output->descriptor;
    if (old->st_nlink != 1 || fchown(draft, old->st_uid, old->st_gid) != 0 ||
        !copy_extended_attributes(output->target, draft) ||
        fchmod(draft, old->st_mode & ALLPERMS) != 0 || !link_draft(draft, temporary))
        return false;
    if (rename(temporary, output->target) == 0)
        return true;
    unlink(temporary);
    return false;
}

/* Copying the draft. These return 0, or an errno. */

static int copy_range(int draft, int file, off_t start, off_t end)
{
    if (lseek(file, start, SEEK_SET) < 0)
        return errno;
    while (start < end)
        if (sendfile(file, draft, &start, (size_t)(end - start)) < 0)
            return errno;
    return 0;
}

/* What goes past the old end is written first. So a full disk or quota shows while the old bytes
 * are still whole, and the file can be cut back to them. */
static int copy_draft(int draft, int file)
{
    off_t old_size = lseek(file, 0, SEEK_END), size = lseek(draft, 0, SEEK_END);
    int problem = copy_range(draft, file, old_size, size);
    if (!problem)
        problem = copy_range(draft, file, 0, size < old_size ? size : old_size);
    if (ftruncate(file, problem ? old_size : size) != 0 && !problem)
        problem = errno;
    return close(file) != 0 && !problem ? errno : problem;
}

static int write_in_place(const Output *output)
{
    int file = open(output->path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? errno : copy_draft(output->descriptor, file);
}

static int write_new_file(const Output *output)
{
    int file = open(output->target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (file < 0)
        return errno;
    int problem = copy_draft(output->descriptor, file);
    if (problem)
        unlink(output->target);
    return problem;
}

static int publish(const Output *output, const char *temporary)
{
    struct stat old;
    if (stat(output->path, &old) != 0)
        return link_draft(output->descriptor, output->target) ? 0 : write_new_file(output);
    return rename_over(output, &old, temporary) ? 0 : write_in_place(output);
}

static const char *temporary_name(const Output *output)
{
    Buffer name = buffer_growing(output->buffer.arena);
    put_text(&name, ".pith-");
    put_int(&name, gettid());
    return beside(name.arena, output->target, buffer_text(&name).data);
}

void output_commit(Output *output)
{
    if (!buffer_flush(&output->buffer))
        fail_output(output, "write", output->problem);
    if (!output->target)
        return;
    if (output->reserved && ftruncate(output->descriptor, output->size) != 0)
        fail_output(output, "write", errno);
    const char *temporary = temporary_name(output);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    int problem = publish(output, temporary);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (problem)
        fail_output(output, "write", problem);
}

void output_close(Output *output)
{
    if (output->owns_descriptor)
        close(output->descriptor);
    *output = (Output){0};
}
