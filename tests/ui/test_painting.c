// Only what has changed is painted, and the picture is none the worse for it.
#include "ui/rig.h"

#include <stdlib.h>

enum { STAIN = 0xFF123456 };

static Image *picture_of(const Rig *rig) {
    return &rig->window->display.presenter.picture;
}

static void stain(const Image *picture) {
    for (int y = 0; y < picture->height; y++) {
        blend_colour(image_at(picture, 0, y), picture->width, STAIN, 1);
    }
}

static int percent_painted(const Image *picture) {
    int painted = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            painted += *image_at(picture, x, y) != STAIN;
        }
    }
    const int pixels = picture->width * picture->height;
    return (100 * painted + pixels - 1) / pixels;
}

TEST(a_marble_in_the_air_repaints_little_of_the_window) {
    Rig *rig = rig_with_game("human,human", NULL, "");
    rig_type_move(rig, "3-14");
    rig_advance(rig, 48);
    stain(picture_of(rig));
    rig_advance(rig, 16);
    assert_in_range(percent_painted(picture_of(rig)), 1, 8);
    rig_destroy(rig);
}

TEST(a_frame_like_the_last_paints_nothing_until_the_window_is_uncovered) {
    Rig *rig = rig_with_game("human,human", NULL, "");
    rig_settle(rig);
    stain(picture_of(rig));
    const uint64_t frames = rig->window->frames_drawn;
    rig_key(rig, SDLK_F9);
    assert_int_equal(rig->window->frames_drawn, frames + 1);
    assert_int_equal(percent_painted(picture_of(rig)), 0);
    rig_send(rig, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
    assert_int_equal(percent_painted(picture_of(rig)), 100);
    rig_destroy(rig);
}

TEST(every_frame_of_a_round_is_as_if_painted_whole) {
    Rig *rig = rig_with_game("easy,easy,easy,easy,easy,human", NULL, "");
    while (rig_game(rig)->count < 5) {
        rig_await_worker(rig);
        rig_advance(rig, 32);
        assert_painted_true(rig);
    }
    rig_destroy(rig);
}

// A name that SDL does not know gets a renderer all the same, as other displays than X11 do.
TEST(a_renderer_shows_the_picture_even_after_losing_its_textures) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "unheard-of");
    Rig *rig = rig_with_game("human,human", NULL, "");
    SDL_Renderer *renderer = rig->window->display.presenter.renderer;
    assert_non_null(renderer);
    rig_resize(rig, 700, 500);
    rig_send(rig, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    rig_type_move(rig, "3-14");
    rig_settle(rig);
    assert_painted_true(rig);
    Image shown = image_create(700, 500);
    assert_int_equal(SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, shown.pixels,
                                          shown.stride * 4),
                     0);
    for (int i = 0; i < shown.width * shown.height; i++) {
        assert_int_equal(shown.pixels[i], picture_of(rig)->pixels[i] | 0xFF000000);
    }
    image_free(&shown);
    rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_marble_in_the_air_repaints_little_of_the_window),
        cmocka_unit_test(a_frame_like_the_last_paints_nothing_until_the_window_is_uncovered),
        cmocka_unit_test(every_frame_of_a_round_is_as_if_painted_whole),
        cmocka_unit_test(a_renderer_shows_the_picture_even_after_losing_its_textures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
