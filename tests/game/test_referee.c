#include "support/testing.h"

#include "base/text.h"
#include "game/movegen.h"

static Game game_from(Position start) {
    Game game;
    game_init(&game, &start);
    return game;
}

TEST(seed_zero_rolls_the_published_dice_and_undo_does_not_roll_again) {
    static const uint8_t ROLLS[][2] = {{2, 2}, {1, 1}, {2, 4}, {5, 3}};
    Game game = game_from(referee_start((Rules){.dice = true}, 2, 0));
    Random random = {1};
    for (int attempt = 0; attempt < 2; attempt++) {
        game_seek(&game, 0);
        for (int move = 0; move < 8; move++) {
            assert_int_equal(game.now.mover, move / 2 % 2);
            assert_int_equal(position_die(&game.now), ROLLS[move / 2][move % 2]);
            const Path path = path_of_ends(test_random_move(&game.now, &random));
            assert_true(game_play(&game, &path, NULL));
        }
    }
    game_free(&game);
}

TEST(sixty_idle_moves_end_a_game_of_two_but_never_solitaire) {
    Game duel = game_from(referee_start((Rules){0}, 2, 0));
    Game solitaire = game_from(referee_start((Rules){0}, 1, 0));
    test_play(&duel, "8-17 114-106");
    for (int round = 0; round < 15; round++) {
        assert_false(position_is_over(&duel.now));
        test_play(&duel, "17-8 106-114 8-17 114-106");
        test_play(&solitaire, "8-17 17-8 8-17 17-8 8-17 17-8");
    }
    assert_int_equal(duel.now.ending, ENDING_STALL);
    assert_memory_equal(duel.now.places, ((uint8_t[]){1, 1}), 2);
    assert_false(position_is_over(&solitaire.now));
    game_free(&duel);
    game_free(&solitaire);
}

TEST(a_walled_in_player_is_skipped) {
    // Player 1 is at home, behind two full rows once the move is made.
    Position position = test_position((Rules){.blocking = BLOCKING_ALLOWED},
                                      "0 1 2 3 4 5 6 7 8 9 | "
                                      "111 112 113 114 115 116 117 118 119 120",
                                      0);
    for (Hole hole = 0; hole < HOLE_COUNT; hole++) {
        if (hole >= 86 && hole <= 110) {
            position_put(&position, 0, hole);
        }
    }
    Consequences consequences;
    referee_play(&position, (Move){8, 17}, &consequences);
    assert_true(consequences.skipped[1]);
    assert_int_equal(position.mover, 0);
}

TEST(resigning_takes_the_last_place_and_can_be_undone) {
    Game game = game_from(referee_start((Rules){0}, 3, 0));
    test_play(&game, "4-17 85-83");
    game_resign(&game, 0);
    assert_int_equal(game.now.ending, ENDING_RESIGNED);
    assert_memory_equal(game.now.places, ((uint8_t[]){3, 1, 2}), 3);
    game_seek(&game, game.count);
    assert_int_equal(game.now.mover, 2);
    game_free(&game);
}

TEST(seeking_gives_back_every_earlier_position) {
    Random random = {2};
    for (int variant = 0; variant < RULES_VARIANT_COUNT; variant++) {
        Game game = game_from(test_table(variant, rules_variant(variant), &random));
        Position seen[200];
        while (game.count < 200 && !position_is_over(&game.now)) {
            seen[game.count] = game.now;
            const Path path = path_of_ends(test_eager_move(&game.now, &random));
            assert_true(game_play(&game, &path, NULL));
        }
        for (int i = 0; i < 20; i++) {
            game_seek(&game, random_below(&random, game.total));
            assert_same_position(&game.now, &seen[game.count]);
        }
        game_free(&game);
    }
}

TEST(the_last_player_can_be_let_race_on_alone) {
    Position position = test_position(
        (Rules){0}, "111 112 113 114 115 116 117 118 119 120 | 0 1 2 3 4 5 6 7 8 18", 1);
    assert_int_equal(position.ending, ENDING_FINISHED);
    referee_play_on(&position);
    assert_int_equal(position.mover, 1);
    assert_true(movegen_is_legal(&position, (Move){18, 9}));
    referee_play(&position, (Move){18, 9}, NULL);
    referee_play_on(&position);
    assert_int_equal(position.ending, ENDING_FINISHED);
    assert_memory_equal(position.places, ((uint8_t[]){1, 2}), 2);
}

TEST(a_head_start_gives_an_extra_turn_after_each_of_the_first_turns) {
    Game game = game_from(referee_start((Rules){.head_starts = {2, 0, 1}}, 3, 0));
    Random random = {3};
    char turns[32] = "";
    int rounds = 0;
    for (int i = 0; i < 12; i++) {
        text_append(turns, sizeof turns, "%c",
                    (game.now.in_extra_turn ? 'a' : 'A') + game.now.mover);
        rounds += game_opens_round(&game, i);
        const Path path = path_of_ends(test_eager_move(&game.now, &random));
        assert_true(game_play(&game, &path, NULL));
    }
    assert_string_equal(turns, "AaBCcAaBCABC");
    assert_int_equal(rounds, 3);
    game_free(&game);
}

TEST(a_team_resigns_together) {
    Position position = referee_start((Rules){.teams = 3}, 6, 0);
    referee_play(&position, (Move){8, 17}, NULL);
    referee_resign(&position, 4);
    assert_memory_equal(position.places, ((uint8_t[]){1, 3, 2, 1, 3, 2}), 6);
    assert_int_equal(position_winner(&position), 0);
}

TEST(partners_share_a_place_and_have_none_while_one_of_them_races) {
    Random random = {4};
    int waits = 0;
    for (int game = 0; game < 3 * TEST_TABLE_COUNT; game++) {
        Position position = test_table(game, rules_variant(game % RULES_VARIANT_COUNT), &random);
        while (!position_is_over(&position)) {
            assert_true(position_is_racing(&position, position.mover));
            referee_play(&position, test_eager_move(&position, &random), NULL);
            for (Player player = 0; player < position.players; player++) {
                const int place = position.places[player];
                assert_int_equal(place, position.places[position_team(&position, player)]);
                assert_in_range(place, position_is_over(&position), position_team_count(&position));
                assert_true(place == 0 || !position_is_racing(&position, player));
                waits += place == 0 && !position_is_racing(&position, player);
            }
        }
    }
    assert_true(waits > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_head_start_gives_an_extra_turn_after_each_of_the_first_turns),
        cmocka_unit_test(a_team_resigns_together),
        cmocka_unit_test(partners_share_a_place_and_have_none_while_one_of_them_races),
        cmocka_unit_test(the_last_player_can_be_let_race_on_alone),
        cmocka_unit_test(seed_zero_rolls_the_published_dice_and_undo_does_not_roll_again),
        cmocka_unit_test(sixty_idle_moves_end_a_game_of_two_but_never_solitaire),
        cmocka_unit_test(a_walled_in_player_is_skipped),
        cmocka_unit_test(resigning_takes_the_last_place_and_can_be_undone),
        cmocka_unit_test(seeking_gives_back_every_earlier_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
