#include "platform/file.h"

#include "base/i18n.h"
#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_READ_BYTES = 16384, NEW_FILE_MODE = 0666 };

bool file_error(Error *error, int code) {
    static const struct {
        int code;
        const char *cause;
    } CAUSES[] = {
        {ENOENT, N_("there is no such file or folder")},
        {ENOSPC, N_("the disk is full")},
        {EDQUOT, N_("your share of the disk is full")},
        {EROFS, N_("the disk is read-only")},
        {EACCES, N_("permission is denied")},
        {EPERM, N_("permission is denied")},
        {EISDIR, N_("it is a folder")},
        {ENOTDIR, N_("a file stands where a folder should be")},
        {EIO, N_("the disk reported a fault")},
        {ENAMETOOLONG, N_("the path is too long")},
    };
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].code == code) {
            return error_set(error, "%s", _(CAUSES[i].cause));
        }
    }
    char words[128] = "?";
    strerror_r(code, words, sizeof words);
    return error_set(error, _("the system says \"%s\""), words);
}

bool file_path_join(FilePath *path, const char *folder, const char *name, Error *error) {
    return text_format(path->text, sizeof path->text, "%s/%s", folder, name) ||
           file_error(error, ENAMETOOLONG);
}

bool file_may_exist(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 || (errno != ENOENT && errno != ENOTDIR);
}

bool file_is_same(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_date(const char *path, int64_t *date_ms) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return false;
    }
    *date_ms = (int64_t)status.st_mtime * 1000;
    return true;
}

// Reads to the end, not to the size on record, which a pipe lacks.
static bool read_all(int file, size_t limit, FileContents *contents, Error *error) {
    size_t capacity = 0;
    while (contents->size <= limit) {
        if (contents->size == capacity) {
            capacity = capacity == 0 ? FIRST_READ_BYTES : capacity * 2;
            capacity = capacity > limit ? limit + 1 : capacity;
            contents->bytes = memory_resize(contents->bytes, capacity, 1);
        }
        const ssize_t got = read(file, contents->bytes + contents->size, capacity - contents->size);
        if (got == 0) {
            return true;
        }
        if (got > 0) {
            contents->size += (size_t)got;
        } else if (errno != EINTR) {
            return file_error(error, errno);
        }
    }
    return error_set(error, _("it is larger than the limit of %zu MiB"), limit >> 20);
}

bool file_read(const char *path, size_t limit, FileContents *contents, Error *error) {
    *contents = (FileContents){0};
    // Opening must not wait for a named pipe's writer, though reading may.
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return file_error(error, errno);
    }
    fcntl(file, F_SETFL, 0);
    const bool whole = read_all(file, limit, contents, error);
    close(file);
    if (!whole) {
        free(contents->bytes);
        *contents = (FileContents){0};
    }
    return whole;
}

// Some file systems cannot sync at all, and say so with EINVAL.
static bool sync_file(int file, Error *error) {
    return fsync(file) == 0 || errno == EINVAL || file_error(error, errno);
}

static bool write_all(int file, const char *bytes, size_t size, Error *error) {
    for (size_t done = 0; done < size;) {
        const ssize_t put = write(file, bytes + done, size - done);
        if (put >= 0) {
            done += (size_t)put;
        } else if (errno != EINTR) {
            return file_error(error, errno);
        }
    }
    return true;
}

static bool write_new(const char *path, const char *bytes, size_t size, Error *error) {
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
    if (file < 0) {
        return file_error(error, errno);
    }
    bool written = write_all(file, bytes, size, error) && sync_file(file, error);
    if (close(file) != 0 && written) {
        written = file_error(error, errno);
    }
    if (!written) {
        unlink(path);
    }
    return written;
}

bool file_sync_entry(const char *path, Error *error) {
    FilePath copy;
    text_copy(copy.text, sizeof copy.text, path);
    const int folder = open(dirname(copy.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        return file_error(error, errno);
    }
    const bool synced = sync_file(folder, error);
    close(folder);
    return synced;
}

bool file_replace(const char *path, const char *bytes, size_t size, Error *error) {
    FilePath temporary;
    if (!text_format(temporary.text, sizeof temporary.text, "%s.tmp", path)) {
        return file_error(error, ENAMETOOLONG);
    }
    unlink(temporary.text); // a crash may have left one
    if (!write_new(temporary.text, bytes, size, error)) {
        return false;
    }
    if (!file_rename(temporary.text, path, error)) {
        unlink(temporary.text);
        return false;
    }
    return true;
}

bool file_create(const char *path, const char *bytes, size_t size, Error *error) {
    if (!write_new(path, bytes, size, error)) {
        return false;
    }
    if (!file_sync_entry(path, error)) {
        unlink(path);
        return false;
    }
    return true;
}

bool file_rename(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 ? file_sync_entry(to, error) : file_error(error, errno);
}

bool file_remove(const char *path, Error *error) {
    if (unlink(path) != 0) {
        return errno == ENOENT || file_error(error, errno);
    }
    return file_sync_entry(path, error);
}
