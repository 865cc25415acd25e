#include "ui/arguments.h"
#include "ui/window.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_USAGE = 2 };

static int fail(const Error *error, int status) {
    fprintf(stderr, "chinese-checkers: %s\n", error->text);
    return status;
}

static bool play(const Arguments *arguments, Error *error) {
    const Host host = app_real_host(window_wake);
    App *app = app_open(arguments->data_dir, &host);
    if (arguments->new_game) {
        app_start_game(app, &arguments->table,
                       arguments->seeded ? arguments->seed : host.fresh_seed());
    }
    Window *window = window_open(
        app, (WindowOptions){.width = arguments->width, .height = arguments->height}, error);
    const bool opened = window != NULL;
    if (opened) {
        window_run(window);
        window_close(window);
    }
    app_close(app);
    return opened;
}

int main(int argc, char **argv) {
    Arguments arguments;
    Error error;
    if (!arguments_parse(argc, argv, &arguments, &error)) {
        return fail(&error, EXIT_USAGE);
    }
    if (arguments.help || arguments.version) {
        fputs(arguments.help ? USAGE : "chinese-checkers " CC_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    if (!display_connect(&error)) {
        return fail(&error, EXIT_FAILURE);
    }
    const bool played = play(&arguments, &error);
    display_disconnect();
    return played ? EXIT_SUCCESS : fail(&error, EXIT_FAILURE);
}
