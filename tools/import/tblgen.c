/* tblgen.c: run llvm-tblgen over the inputs, one process for each core.
 *
 * A folder also holds files that only make sense where another includes them. llvm-tblgen fails on
 * those, and their records come with the file that includes them. */
#include "tools/import/tblgen.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define PROGRAM "llvm-tblgen"

/* Finding files */

/* Sorted, and without hidden ones. */
static bool list_folder(const char *folder, List *names)
{
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            list_add(names, text("%s", entries[i]->d_name));
        free(entries[i]);
    }
    if (count >= 0)
        free(entries);
    return count >= 0;
}

/* Links to folders are not followed, as they may form a cycle. */
static void add_folder(Tblgen *tblgen, const char *folder)
{
    List names = {0};
    if (!list_folder(folder, &names))
        tool_fail("cannot read '%s': %s", folder, strerror(errno));
    for_each_in(const char, name, names) {
        const char *path = text("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
        struct stat status;
        if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode))
            add_folder(tblgen, path);
        else if (ends_with(name, ".td") && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            list_add(&tblgen->inputs, keep_new(Input, path, false));
    }
}

void tblgen_add_path(Tblgen *tblgen, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        tool_fail("cannot read '%s': %s", path, strerror(errno));
    /* llvm-tblgen would take these for a flag, or for a file of flags. */
    if (*path == '-' || *path == '@')
        path = text("./%s", path);
    if (S_ISDIR(status.st_mode))
        add_folder(tblgen, path);
    else
        list_add(&tblgen->inputs, keep_new(Input, path, true));
}

/* Where releases lie side by side, the one without a number is often too old for MLIR's files. */
static const char *newest_program(void)
{
    char *path = getenv("PATH") ? (char *)text("%s", getenv("PATH")) : NULL;
    while (path) {
        const char *folder = strsep(&path, ":"), *newest = NULL;
        List names = {0};
        list_folder(folder, &names);
        for_each_in(const char, name, names)
            if (equal(name, PROGRAM) ||
                (starts_with(name, PROGRAM "-") && is_integer(name + strlen(PROGRAM "-"))))
                newest = name;
        if (newest)
            return text("%s/%s", folder, newest);
    }
    return PROGRAM;
}

/* The names of the files that the inputs include, without their folders. */
static List included_names(List inputs)
{
    List names = {0};
    char *line = NULL, name[256];
    size_t capacity = 0;
    for_each_in(const Input, input, inputs) {
        FILE *file = fopen(input->path, "r");
        while (file && getline(&line, &capacity, file) >= 0)
            if (sscanf(line, " include \"%255[^\"]\"", name) == 1)
                list_add(&names, text("%s", last_part(name, "/")));
        if (file)
            fclose(file);
    }
    free(line);
    return names;
}

/* Running */

typedef struct Job {
    const Input *input;
    pid_t process;
    FILE *output, *errors;
} Job;

static FILE *temporary_file(void)
{
    FILE *file = tmpfile();
    if (!file || fcntl(fileno(file), F_SETFD, FD_CLOEXEC) != 0)
        tool_fail("cannot make a temporary file: %s", strerror(errno));
    return file;
}

static List command_for(const Tblgen *tblgen, const char *path)
{
    const char *name = last_part(path, "/");
    List command = {0};
    list_add(&command, tblgen->program);
    list_add(&command, "--dump-json");
    for_each_in(const char, flag, tblgen->flags)
        list_add(&command, flag);
    list_add(&command, text("-I%s", name == path ? "." : text_between(path, name)));
    list_add(&command, path);
    list_add(&command, NULL);
    return command;
}

static Job *start_job(const Tblgen *tblgen, const Input *input)
{
    Job *job = keep_new(Job, input, .output = temporary_file(), .errors = temporary_file());
    char **command = (char **)command_for(tblgen, input->path).items;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(job->output), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(job->errors), STDERR_FILENO);
    int problem = posix_spawnp(&job->process, command[0], &actions, NULL, command, environ);
    posix_spawn_file_actions_destroy(&actions);
    if (problem)
        tool_fail("cannot run '%s': %s; it comes with LLVM, and --tblgen=PROGRAM names it",
                  command[0], strerror(problem));
    return job;
}

static const char *first_error(FILE *errors)
{
    const char *found = NULL;
    char *line = NULL;
    size_t capacity = 0;
    rewind(errors);
    while (!(found && strstr(found, "error:")) && getline(&line, &capacity, errors) >= 0)
        found = found && !strstr(line, "error:") ? found : one_line(line);
    free(line);
    return found ? found : "it gave no reason";
}

/* NULL if the program failed. */
static json_t *finish_job(const Tblgen *tblgen, const Job *job)
{
    int status;
    if (waitpid(job->process, &status, 0) < 0 || status != 0)
        return NULL;
    rewind(job->output);
    json_error_t error;
    json_t *dump = json_loadf(job->output, JSON_ALLOW_NUL, &error);
    if (!field_record(dump, "!instanceof"))
        tool_fail("'%s' did not give TableGen's JSON for '%s'", tblgen->program, job->input->path);
    return dump;
}

static void report_failure(const Tblgen *tblgen, const Job *job, List included)
{
    const char *path = job->input->path;
    if (job->input->was_named && !list_has_text(included, last_part(path, "/")))
        tool_fail("%s failed on '%s': %s", tblgen->program, path, first_error(job->errors));
    if (!list_has_text(included, last_part(path, "/")))
        tool_warn("skipped '%s': %s", path, first_error(job->errors));
}

void tblgen_run(Tblgen *tblgen, void (*take)(void *user, const Input *input, json_t *dump),
                void *user)
{
    List inputs = tblgen->inputs, included = included_names(inputs), jobs = {0};
    size_t cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN);
    if (!tblgen->program)
        tblgen->program = newest_program();
    for (size_t done = 0; done < inputs.count; done++) {
        while (jobs.count < inputs.count && jobs.count < done + cores)
            list_add(&jobs, start_job(tblgen, inputs.items[jobs.count]));
        const Job *job = jobs.items[done];
        json_t *dump = finish_job(tblgen, job);
        if (dump)
            take(user, job->input, dump);
        else
            report_failure(tblgen, job, included);
        json_decref(dump);
        fclose(job->output);
        fclose(job->errors);
    }
}
