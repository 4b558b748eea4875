// Images, by way of stb_image.
#include "assets/bitmap.h"

#include <stb_image.h>

bool bitmap_has_extension(const char *file) {
    Text name = text_of(file);
    return text_ends_with_any_case(name, ".png") || text_ends_with_any_case(name, ".hdr") ||
           text_ends_with_any_case(name, ".jpg") || text_ends_with_any_case(name, ".jpeg");
}

bool bitmap_decode(Text file, Bitmap *image, Error *error) {
    const uint8_t *bytes = (const uint8_t *)file.data;
    *image = (Bitmap){0};
    if (!stbi_info_from_memory(bytes, (int)file.size, &image->width, &image->height, NULL))
        return error_set(error, "is not a PNG or JPEG file");
    if (MAX(image->width, image->height) > BITMAP_MOST_SIDE)
        return error_set(error, "is %dx%d; the limit is %d a side", image->width, image->height,
                         BITMAP_MOST_SIDE);
    image->pixels =
        stbi_load_from_memory(bytes, (int)file.size, &image->width, &image->height, NULL, 4);
    if (image->pixels && stbi_is_hdr_from_memory(bytes, (int)file.size))
        image->light =
            stbi_loadf_from_memory(bytes, (int)file.size, &image->width, &image->height, NULL, 4);
    return image->pixels || error_set(error, "is damaged or cut off");
}

void bitmap_free(Bitmap *image) {
    stbi_image_free(image->pixels);
    stbi_image_free(image->light);
    *image = (Bitmap){0};
}
