/* The few file calls that differ between POSIX and Windows. Paths are UTF-8. Failure sets errno. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* fopen. Give a mode with "b". */
FILE *system_open(const char *path, const char *mode);

/* Opens a new file for writing; fails with EEXIST when the name is taken. */
FILE *system_create(const char *path);

/* Flushes the stream and waits until its bytes are on the disk. */
bool system_sync(FILE *stream);

/* Renames, replacing any file at `to`, and waits until the new name is on the disk. */
bool system_replace(const char *from, const char *to);

bool system_remove(const char *path);

/* Whether `path` is an ordinary file and the same one that `stream` has open. */
bool system_is_open_as(const char *path, FILE *stream);

/* Whether both name the same ordinary file. */
bool system_same_file(const char *a, const char *b);

/* Whether `path` exists but is not an ordinary file: a pipe, a device or a folder. */
bool system_is_special(const char *path);

/* `path` with any symbolic links in its last part followed, even to a file that is not there yet.
 * The caller frees it. */
char *system_follow_links(const char *path);

/* Gives `stream`'s file the permissions of `path`, if that exists; false if they forbid writing. */
bool system_inherit_mode(FILE *stream, const char *path);

/* How many of the first bytes of `path` name its folder, with the last separator. */
size_t system_folder_length(const char *path);

/* Makes one folder. That it is already there is no failure. */
bool system_make_folder(const char *path);

/* Calls `visit` with the name of each entry of a folder, in no set order. */
void system_list_folder(const char *path, void (*visit)(void *user, const char *name), void *user);

/* An environment variable in UTF-8; false when it is unset, empty or too long for `value`. */
bool system_variable(const char *name, char *value, size_t size);

bool system_exists(const char *path);
