// Whether the review can be believed. Each test prints the figures that it judges by.
#include "coach/coaching.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { PLAY_OUT_NODES = 30000 };

static const Rules STANDARD = {0};

static int make_searcher(void **state) {
    *state = searcher_create(DEFAULT_HASH_MIB);
    return 0;
}

static int free_searcher(void **state) {
    searcher_destroy(*state);
    return 0;
}

static int accuracy_of(Searcher *searcher, Level level, int games) {
    int total = 0;
    for (int seed = 0; seed < games; seed++) {
        Game game = coaching_game(searcher, STANDARD, 2, (Level[]){level, level}, (uint64_t)seed);
        Analysis analysis = coaching_analyse(searcher, &game, REVIEW_NODES / test_size(10, 1));
        total += analysis_summary(&analysis, 0).accuracy + analysis_summary(&analysis, 1).accuracy;
        analysis_free(&analysis);
        game_free(&game);
    }
    return total / (2 * games);
}

static void the_levels_come_out_in_order_of_accuracy(void **state) {
    const int games = test_size(4, 10);
    const int easy = accuracy_of(*state, LEVEL_EASY, games);
    const int medium = accuracy_of(*state, LEVEL_MEDIUM, games);
    const int hard = accuracy_of(*state, LEVEL_HARD, games);
    printf("accuracy over %d games each: Easy %d, Medium %d, Hard %d\n", games, easy, medium, hard);
    assert_true(easy < medium && medium < hard);
}

// The mistakes are those of a greedy player who now and then moves at random.
static void mistakes_stand_up_to_a_search_ten_times_longer(void **state) {
    const int wanted = test_size(10, 200);
    const uint64_t nodes = REVIEW_NODES / test_size(5, 1);
    int found = 0, upheld = 0, explained = 0;
    Random random = {1};
    Position position = referee_start(STANDARD, 2, 0);
    while (found < wanted) {
        const bool careless = random_below(&random, 8) == 0;
        const Move move = (careless ? test_random_move : test_eager_move)(&position, &random);
        const Judgement judgement = judge_move(*state, &position, move, nodes, NULL);
        if (judgement.mark == MARK_MISTAKE) {
            const Judgement second = judge_move(*state, &position, move, 10 * nodes, NULL);
            found++;
            upheld += second.mark >= MARK_INACCURATE;
            explained += judgement.reason.kind != REASON_NONE;
        }
        referee_play(&position, move, NULL);
        position = position_is_over(&position) ? referee_start(STANDARD, 2, 0) : position;
    }
    printf("of %d mistakes, %d are upheld and %d have a reason\n", found, upheld, explained);
    assert_true(10 * upheld >= 9 * found);
}

// Plays on at Expert until both are home. The margin is the moves that Red needs less those that
// White needs; finishing in the same round, whoever moves first is half a move ahead.
static double played_out_margin(Searcher *searcher, Position position) {
    const SearchLimits limits = {.nodes = PLAY_OUT_NODES, .threads = 1};
    const double tempo = position.mover == 0 ? 0.5 : -0.5;
    int moves[2] = {0};
    while (!position_is_over(&position)) {
        moves[position.mover]++;
        referee_play(&position, ai_choose_move(searcher, &position, LEVEL_EXPERT, 0, &limits),
                     NULL);
    }
    const Player loser = position.places[0] == 1 ? 1 : 0;
    Cells cells = cells_at_start(0);
    FOR_EACH_HOLE (hole, position.marbles[loser]) {
        cells.owner[loser == 0 ? hole : HOLE_COUNT - 1 - hole] = 0;
    }
    assert_true(referee_start_from(&position, STANDARD, 1, 0, &cells, 0, NULL));
    Move rest[MAX_SOLUTION_MOVES];
    moves[loser] += ai_solve_solitaire(searcher, &position, &limits, rest);
    return moves[1] - moves[0] + tempo;
}

static void the_lead_foretells_the_margin(void **state) {
    const int samples = test_size(36, 450);
    double squares = 0, products = 0, error = 0, error_of_level = 0;
    int clear = 0, won = 0;
    for (int i = 0; i < samples; i++) {
        const Level levels[] = {(Level)(i % 3), (Level)(i / 3 % 3)};
        Game game = coaching_game(*state, STANDARD, 2, levels, (uint64_t)i);
        const int ply = 10 + i * 7 % (game.count - 16);
        const Position before = game_position_at(&game, ply);
        const Move move = path_move(&game.plies[ply].path);
        const int said = judge_move(*state, &before, move, REVIEW_NODES, NULL).lead;
        const double lead = (before.mover == 0 ? said : -said) / 100.0;
        const double margin = played_out_margin(*state, game_position_at(&game, ply + 1));
        squares += lead * lead;
        products += lead * margin;
        error += fabs(margin - lead) / samples;
        error_of_level += fabs(margin) / samples;
        clear += fabs(lead) >= 2;
        won += fabs(lead) >= 2 && lead * margin > 0;
        game_free(&game);
    }
    printf("over %d positions a move of lead came to %.2f; mean error %.2f, against %.2f for "
           "guessing level; two or more ahead won %d of %d\n",
           samples, products / squares, error, error_of_level, won, clear);
    assert_true(fabs(products / squares - 1) < 0.35);
    assert_true(error < error_of_level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_come_out_in_order_of_accuracy),
        cmocka_unit_test(mistakes_stand_up_to_a_search_ten_times_longer),
        cmocka_unit_test(the_lead_foretells_the_margin),
    };
    return cmocka_run_group_tests(tests, make_searcher, free_searcher);
}
