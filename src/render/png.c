#include "render/png.h"

#include "os/files.h"
#include "raster/checksum.h"

#include <libdeflate.h>
#include <stdlib.h>

/* stb's own compressor is several times slower than libdeflate, and its files are larger. */
static unsigned char *compress_rows(unsigned char *rows, int size, int *packed_size, int level) {
    (void)level; /* stb asks for 8, which takes three times as long to save a 15th */
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(6);
    size_t capacity = libdeflate_zlib_compress_bound(NULL, (size_t)size);
    unsigned char *packed = compressor ? malloc(capacity) : NULL;
    if (packed) {
        *packed_size =
            (int)libdeflate_zlib_compress(compressor, rows, (size_t)size, packed, capacity);
    }
    libdeflate_free_compressor(compressor);
    return packed;
}

/* A small file can claim to unpack to gigabytes. Four 16-bit channels are the most that is real. */
static void *grow_within_limit(void *block, size_t size) {
    return size > (size_t)PNG_SIDE_MAX * PNG_SIDE_MAX * 9 ? NULL : realloc(block, size);
}

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS compress_rows
#define STBIW_CRC32(bytes, size) libdeflate_crc32(0, bytes, (size_t)(size))

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_MAX_DIMENSIONS PNG_SIDE_MAX
#define STBI_MALLOC(size) grow_within_limit(NULL, size)
#define STBI_REALLOC grow_within_limit
#define STBI_FREE free

/* stb declares functions that these options leave out. Such warnings come at the file's end. */
#pragma GCC diagnostic ignored "-Wunused-function"

/* An empty first IDAT has stb add 0 to a null pointer and copy no bytes, which harms nothing. */
#ifdef __clang__
#pragma clang attribute push(                                                                      \
    __attribute__((no_sanitize("pointer-overflow", "nonnull-attribute"))), apply_to = function)
#endif
#include <stb/stb_image.h>
#ifdef __clang__
#pragma clang attribute pop
#endif
#include <stb/stb_image_write.h>

bool image_create(Image *image, int32_t width, int32_t height) {
    *image = (Image){calloc((size_t)width * (size_t)height, 3), width, height};
    return image->rgb != NULL;
}

uint32_t image_checksum(const Image *image) {
    return libdeflate_crc32(0, image->rgb, image_bytes(image));
}

static void write_bytes(void *output, void *bytes, int size) {
    output_write(output, bytes, (size_t)size);
}

bool png_write_image(const char *path, const Image *image, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    stbi_write_force_png_filter = 0; /* flat colours pack smallest, and fastest, unfiltered */
    if (!stbi_write_png_to_func(write_bytes, &output, image->width, image->height, 3, image->rgb,
                                0)) {
        output_abandon(&output);
        return error_no_memory(error);
    }
    return output_commit(&output, error);
}

bool png_write_frame(const char *path, const Frame *frame, Error *error) {
    Image image;
    if (!image_create(&image, frame->width, frame->height)) {
        return error_no_memory(error);
    }
    for (int32_t y = 0; y < frame->height; y++) {
        frame_row_rgb24(frame, y, image.rgb + y * frame->width * 3);
    }
    bool written = png_write_image(path, &image, error);
    free(image.rgb);
    return written;
}

bool png_has_signature(Text file) {
    return file.size >= 8 && memcmp(file.bytes, "\x89PNG\r\n\x1A\n", 8) == 0;
}

bool png_read(Image *image, Text file, Error *error) {
    int width = 0;
    int height = 0;
    int channels = 0;
    uint8_t *rgb = stbi_load_from_memory((const stbi_uc *)file.bytes, (int)file.size, &width,
                                         &height, &channels, 3);
    *image = (Image){rgb, width, height};
    return rgb || error_set(error, "%s: not a whole PNG of up to %dx%d pixels (%s)", file.name,
                            PNG_SIDE_MAX, PNG_SIDE_MAX, stbi_failure_reason());
}
