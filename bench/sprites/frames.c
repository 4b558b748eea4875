// Plays the game in a folder in a window, one step to a frame, and prints the best frame's
// milliseconds and the GL driver.
#include <stdio.h>
#include <stdlib.h>

#include "host/screen.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "sim/sim.h"

static Error error;

static void require(bool succeeded) {
    if (succeeded) return;
    error_print(&error);
    exit(1);
}

int main(int count, char **arguments) {
    require(count == 2 || error_set(&error, "give a game's folder"));
    Project project = {folder_file_system(arguments[1]), .folder = ""};
    ErrorList errors = {0};
    Game *game = game_compile(project, GAME_PLAYABLE, &errors);
    if (!game) error = errors.items[0];
    require(game);
    Screen screen = {assets_create(project.files)};
    Sim *sim = sim_create(&(SimDesc){.game = game, .assets = screen.assets}, &error);
    require(sim && screen_open_window(
                       &screen, (WindowOptions){.title = "sprites", .width = 1280, .height = 720},
                       &error));
    Frame frame = {0};
    double best = INFINITY;
    for (int i = 0; i < 30; i++) {
        double start = clock_seconds();
        require(sim_step(sim, &(InputState){0}, &error));
        frame_build(&frame, NULL, sim_scene(sim), 1);
        require(screen_present(&screen, &frame, &error));
        best = fmin(best, clock_seconds() - start);
    }
    printf("%f\t%s\n", best * 1e3, renderer_driver(screen.renderer));
    screen_close(&screen);
    return 0;
}
