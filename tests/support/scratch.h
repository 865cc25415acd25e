// Temporary folders and files for tests. Any failure here fails the test.
#pragma once

#include "platform/file.h"

FilePath scratch_create(void);
// Removes a folder with all that is in it.
void scratch_remove(const FilePath *folder);

FilePath scratch_path(const FilePath *folder, const char *name);
void scratch_write(const FilePath *folder, const char *name, const char *text);
bool scratch_has(const FilePath *folder, const char *name);
int scratch_count(const FilePath *folder);

// The whole file as a string, for the caller to free.
char *test_read_file(const char *path);
void assert_file_holds(const FilePath *folder, const char *name, const char *text);

// `count` copies of `middle` between `start` and `end`, for the caller to free.
char *test_repeat(const char *start, const char *middle, size_t count, const char *end);
