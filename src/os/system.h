/* These file calls differ between POSIX and Windows. Paths are UTF-8. A failure sets errno. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* This works like fopen. The mode must include "b". */
FILE *system_open(const char *path, const char *mode);

/* Opens a new file for writing; fails with EEXIST when the name is taken. */
FILE *system_create(const char *path);

/* Opens a file for reading and writing, makes it if it is missing, and locks it until it is closed
 * or the program ends. The lock only keeps out other calls of this function. Without `wait`, it
 * fails with EBUSY if the file is locked. Where the file system has no locks, the file is only
 * opened. */
FILE *system_lock(const char *path, bool wait);

/* Flushes the stream and waits until its bytes are on the disk. */
bool system_sync(FILE *stream);

/* Renames, replacing any file at `to`, and waits until the new name is on the disk. */
bool system_replace(const char *from, const char *to);

bool system_remove(const char *path);

/* True if `path` is a regular file, and the one that `stream` has open. */
bool system_is_open_as(const char *path, FILE *stream);

/* True if both paths name the same regular file. */
bool system_same_file(const char *a, const char *b);

/* True if `path` exists but is not a regular file: it is a pipe, a device or a folder. */
bool system_is_special(const char *path);

/* Follows any symbolic links in the last part of `path`, even to a file that does not exist yet.
 * The caller frees the result. */
char *system_follow_links(const char *path);

/* Copies the permissions of `path`, if it exists. Returns false if they forbid writing. */
bool system_inherit_mode(FILE *stream, const char *path);

/* Returns the length of the folder part of `path`, including the last separator. */
size_t system_folder_length(const char *path);

/* Both make one folder, and also succeed if it exists. Only this user can open the first kind. */
bool system_make_folder(const char *path);
bool system_make_public_folder(const char *path);

/* Makes an empty folder that only this user can open, among the system's temporary files. `path`
 * gets its name, or after a failure the name that was tried. */
bool system_make_temporary_folder(char *path, size_t size);

/* Removes an empty folder. */
bool system_remove_folder(const char *path);

/* Calls `visit` with the name of each entry of a folder, in no set order. */
void system_list_folder(const char *path, void (*visit)(void *user, const char *name), void *user);

/* Reads an environment variable as UTF-8. Returns false if it is unset, empty or too long. */
bool system_variable(const char *name, char *value, size_t size);

bool system_exists(const char *path);
