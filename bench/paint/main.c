// Times the CPU painter on frames from all through each film, beside Cairo. Cairo is handed the
// figures ready flattened, stroked and clipped; Pawl's time includes that work.
#include <cairo/cairo.h>
#include <stdio.h>

#include "paint/raster.h"
#include "paint/whole.h"
#include "platform/clock.h"
#include "rig.h"

enum { FRAMES = 24, TRIES = 5 };
enum { BUILD, FLATTEN, PORTABLE, SSE2, AVX2, THREADS, CAIRO, MEASURES };

typedef struct Bench {
    Rig rig;
    Frame frame;
    PaintWhole whole;
    Raster *rasters[MEASURES];
    cairo_t *cairo;
    void *pixels;
} Bench;

static void set_source(cairo_t *cairo, const PaintRamp *ramp) {
    double inks[3][4];
    for (int i = 0; i < 4 * ramp->stop_count; i++)
        inks[i / 4][i % 4] = (ramp->inks[i / 4] >> i % 4 * 8 & 255) / 255.0;
    if (ramp->form == PAINT_FLAT) {
        cairo_set_source_rgba(cairo, inks[0][0], inks[0][1], inks[0][2], inks[0][3]);
        return;
    }
    cairo_pattern_t *pattern = ramp->form == PAINT_ALONG
                                   ? cairo_pattern_create_linear(0, 0, 1, 0)
                                   : cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    for (int i = 0; i < ramp->stop_count; i++)
        cairo_pattern_add_color_stop_rgba(pattern, ramp->stops[i], inks[i][0], inks[i][1],
                                          inks[i][2], inks[i][3]);
    const float *m = ramp->to_pixels;
    cairo_matrix_t matrix = {m[0], m[1], m[2], m[3], m[4], m[5]};
    cairo_matrix_invert(&matrix);
    cairo_pattern_set_matrix(pattern, &matrix);
    cairo_set_source(cairo, pattern);
    cairo_pattern_destroy(pattern);
}

static void paint_with_cairo(cairo_t *cairo, const PaintList *list) {
    PaintRamp background = paint_flat_ramp(list->background);
    set_source(cairo, &background);
    cairo_paint(cairo);
    ARRAY_EACH (figure, list->figures) {
        for (uint32_t i = 0; i < figure->contour_count; i++) {
            PaintContour contour = list->contours.items[figure->first_contour + i];
            const PaintPoint *points = list->points.items + contour.first;
            for (uint32_t j = 0; j < contour.count; j++)
                (j ? cairo_line_to : cairo_move_to)(cairo, (double)points[j].x / PAINT_PIXEL,
                                                    (double)points[j].y / PAINT_PIXEL);
        }
        set_source(cairo, &figure->ramp);
        cairo_set_fill_rule(cairo,
                            figure->even_odd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING);
        cairo_fill(cairo);
    }
}

static void perform(Bench *bench, int measure) {
    const Settings *settings = &bench->rig.game->settings;
    if (measure == BUILD) {
        rig_step(&bench->rig, &(InputState){0});
        frame_build(&bench->frame, NULL, sim_scene(bench->rig.sim), 1);
    } else if (measure == FLATTEN) {
        paint_whole(&bench->whole, &bench->frame, settings->width, settings->height, 1);
    } else if (measure == CAIRO) {
        paint_with_cairo(bench->cairo, &bench->whole.list);
    } else if (bench->rasters[measure]) {
        raster_paint(bench->rasters[measure], &bench->whole.list, bench->pixels);
    }
}

static double best_milliseconds(Bench *bench, int measure) {
    double best = INFINITY;
    for (int i = 0; i < TRIES; i++) {
        double start = clock_seconds();
        perform(bench, measure);
        best = fmin(best, clock_seconds() - start);
    }
    return best * 1e3;
}

// The mean difference of a byte, which shows that both did the same work.
static double difference(const Bench *bench) {
    const uint8_t *ours = bench->pixels,
                  *theirs = cairo_image_surface_get_data(cairo_get_target(bench->cairo));
    int count = 4 * bench->whole.list.width * bench->whole.list.height;
    double sum = 0;
    for (int i = 0; i < count; i++)
        if (i % 4 < 3) sum += fabs((double)ours[i] - theirs[i - i % 4 + 2 - i % 4]);
    return sum / (0.75 * count);
}

static void measure_film(Bench *bench, const char *name) {
    char folder[64];
    snprintf(folder, sizeof folder, "examples/movies/%s", name);
    rig_open(&bench->rig, folder, false);
    Settings settings = bench->rig.game->settings;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, settings.width, settings.height);
    bench->cairo = cairo_create(surface);
    bench->pixels = memory_allocate(4 * (size_t)settings.width * (size_t)settings.height);
    double steps = captured_scene(sim_scene(bench->rig.sim))->movie.length * settings.rate;
    double means[MEASURES] = {0}, figures = 0, apart = 0, slowest = 0;
    int best = PORTABLE + (int)raster_best_path();
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = TRIES; i < steps / (FRAMES + 1); i++) rig_step(&bench->rig, &(InputState){0});
        double times[MEASURES];
        for (int i = 0; i < MEASURES; i++)
            means[i] += (times[i] = best_milliseconds(bench, i)) / FRAMES;
        slowest = fmax(slowest, times[BUILD] + times[FLATTEN] + times[best]);
        figures += (double)bench->whole.list.figures.count / FRAMES;
        apart += difference(bench) / FRAMES;
    }
    printf("%-10s %7.0f", name, figures);
    for (int i = 0; i < MEASURES; i++) printf(" %8.2f", means[i]);
    printf(" %7.1fx %6.2f %7.2f %7.2f\n", means[CAIRO] / (means[FLATTEN] + means[best]), apart,
           means[BUILD] + means[FLATTEN] + means[best], slowest);
    memory_free(bench->pixels);
    cairo_destroy(bench->cairo);
    cairo_surface_destroy(surface);
    rig_close(&bench->rig);
}

int main(void) {
    static const char *const films[] = {"safari", "particles", "plot", "halloween"};
    Bench bench = {0};
    Workers *workers = workers_create(0);
    for (RasterPath path = 0; path <= raster_best_path(); path++)
        bench.rasters[PORTABLE + path] = raster_create(path, NULL);
    bench.rasters[THREADS] = raster_create(raster_best_path(), workers);
    printf("Milliseconds a frame; Cairo %s; %u threads in the column of that name\n",
           cairo_version_string(), workers_count(workers));
    puts("film       figures    build  flatten portable     sse2     avx2  threads    cairo"
         "   faster  apart   whole slowest");
    for (size_t i = 0; i < COUNT_OF(films); i++) measure_film(&bench, films[i]);
    puts("Targets, on one thread: 4 times as fast as Cairo; a whole safari frame under 4 ms");
    for (int i = 0; i < MEASURES; i++) raster_destroy(bench.rasters[i]);
    workers_destroy(workers);
    paint_whole_free(&bench.whole);
    frame_free(&bench.frame);
    return 0;
}
