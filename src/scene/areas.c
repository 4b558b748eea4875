// Splitting a target between Views.
#include "scene/areas.h"

static void split(Area whole, Area **shares, int count) {
    if (count == 1) *shares[0] = whole;
    if (count <= 1) return;
    Area first = whole, second = whole;
    if (whole.width > whole.height) {
        first.width /= 2;
        second.left += first.width, second.width -= first.width;
    } else {
        first.height /= 2;
        second.top += first.height, second.height -= first.height;
    }
    split(first, shares, count / 2);
    split(second, shares + count / 2, count - count / 2);
}

static int pixel_at(float share, int size) { return (int)lroundf(fminf(share, 1) * (float)size); }

void areas_lay_out(const FrameView *views, uint32_t count, uint32_t image, Area target,
                   Area *areas) {
    Area *shares[FRAME_MOST_VIEWS + 1];
    int share_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const float *given = views[i].area;
        if (views[i].image != image) continue;
        int left = pixel_at(given[0], target.width), top = pixel_at(given[1], target.height);
        areas[i] =
            (Area){left, top, pixel_at(given[2] > 0 ? given[0] + given[2] : 1, target.width) - left,
                   pixel_at(given[3] > 0 ? given[1] + given[3] : 1, target.height) - top};
        if (given[0] + given[1] + given[2] + given[3] == 0) shares[share_count++] = &areas[i];
    }
    split(target, shares, share_count);
}
