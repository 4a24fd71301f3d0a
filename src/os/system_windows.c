#include "os/system.h"

#ifdef _WIN32

#include <direct.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

enum { WIDE_MAX = 2048 };

typedef struct {
    wchar_t text[WIDE_MAX];
} Wide;

/* Empty, and so the name of no file, when it does not fit. */
static Wide widen(const char *string) {
    Wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, string, -1, wide.text, WIDE_MAX)) {
        wide.text[0] = 0;
    }
    return wide;
}

FILE *system_open(const char *path, const char *mode) {
    return _wfopen(widen(path).text, widen(mode).text);
}

FILE *system_create(const char *path) {
    int descriptor =
        _wopen(widen(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* A Windows lock also stops reading, so it is put on a byte far past the end of the file. */
FILE *system_lock(const char *path, bool wait) {
    int descriptor = _wopen(widen(path).text, _O_RDWR | _O_CREAT | _O_BINARY | _O_NOINHERIT,
                            _S_IREAD | _S_IWRITE);
    FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "r+b");
    OVERLAPPED place = {.Offset = INT32_MAX};
    DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
    if (stream && !LockFileEx(handle_of(stream), flags, 0, 1, 0, &place) &&
        GetLastError() == ERROR_LOCK_VIOLATION) {
        fclose(stream);
        errno = EBUSY;
        return NULL;
    }
    return stream;
}

bool system_sync(FILE *stream) {
    return fflush(stream) == 0 &&
           (GetFileType(handle_of(stream)) != FILE_TYPE_DISK || _commit(_fileno(stream)) == 0);
}

bool system_replace(const char *from, const char *to) {
    if (MoveFileExW(widen(from).text, widen(to).text,
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        return true;
    }
    errno = GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : EACCES;
    return false;
}

bool system_remove(const char *path) {
    return _wremove(widen(path).text) == 0;
}

/* With no access asked for, this disturbs nobody else who has the file open. */
static HANDLE peek(const char *path) {
    return CreateFileW(widen(path).text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

static bool is_ordinary(HANDLE handle, BY_HANDLE_FILE_INFORMATION *file) {
    return GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, file) &&
           !(file->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY);
}

static bool is_file(const char *path, HANDLE other) {
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    HANDLE handle = peek(path);
    bool same = is_ordinary(handle, &a) && is_ordinary(other, &b) &&
                a.dwVolumeSerialNumber == b.dwVolumeSerialNumber &&
                a.nFileIndexHigh == b.nFileIndexHigh && a.nFileIndexLow == b.nFileIndexLow;
    CloseHandle(handle);
    return same;
}

bool system_is_open_as(const char *path, FILE *stream) {
    return is_file(path, handle_of(stream));
}

bool system_same_file(const char *a, const char *b) {
    HANDLE handle = peek(b);
    bool same = is_file(a, handle);
    CloseHandle(handle);
    return same;
}

bool system_is_special(const char *path) {
    BY_HANDLE_FILE_INFORMATION file;
    HANDLE handle = peek(path);
    bool special = handle != INVALID_HANDLE_VALUE && !is_ordinary(handle, &file);
    CloseHandle(handle);
    return special;
}

char *system_follow_links(const char *path) {
    return _strdup(path);
}

/* A new file inherits from its folder, and system_replace refuses a read-only target. */
bool system_inherit_mode(FILE *stream, const char *path) {
    (void)stream;
    (void)path;
    return true;
}

size_t system_folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !strchr("/\\:", path[length - 1])) {
        length--;
    }
    return length;
}

static bool narrow(const wchar_t *wide, char *string, size_t size) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, string, (int)size, NULL, NULL) > 0;
}

bool system_make_folder(const char *path) {
    return _wmkdir(widen(path).text) == 0 || errno == EEXIST;
}

/* A new folder inherits its permissions from the folder around it. */
bool system_make_public_folder(const char *path) {
    return system_make_folder(path);
}

/* Windows can only reserve a unique name as a file, which then gives way to the folder. */
bool system_make_temporary_folder(char *path, size_t size) {
    wchar_t parent[MAX_PATH + 1];
    wchar_t name[MAX_PATH + 1];
    snprintf(path, size, "%%TEMP%%");
    errno = ENOENT;
    return GetTempPathW(MAX_PATH + 1, parent) > 0 && GetTempFileNameW(parent, L"fw", 0, name) &&
           _wremove(name) == 0 && narrow(name, path, size) && _wmkdir(name) == 0;
}

bool system_remove_folder(const char *path) {
    return _wrmdir(widen(path).text) == 0;
}

void system_list_folder(const char *path, void (*visit)(void *user, const char *name), void *user) {
    _WDIR *folder = _wopendir(widen(path).text);
    if (!folder) {
        return;
    }
    for (const struct _wdirent *entry = _wreaddir(folder); entry; entry = _wreaddir(folder)) {
        char name[3 * MAX_PATH];
        if (narrow(entry->d_name, name, sizeof name)) {
            visit(user, name);
        }
    }
    _wclosedir(folder);
}

bool system_variable(const char *name, char *value, size_t size) {
    const wchar_t *found = _wgetenv(widen(name).text);
    return found && *found && narrow(found, value, size);
}

bool system_exists(const char *path) {
    return GetFileAttributesW(widen(path).text) != INVALID_FILE_ATTRIBUTES;
}

#endif
