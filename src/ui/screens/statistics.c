// The Statistics screen: one person's games against the computer, and the household's between them.
#include "ui/screens/screens.h"

#include "ui/kit/scroll.h"
#include "ui/screens/statistics_parts.h"
#include "ui/screens/table_form.h"

#include <stdlib.h>

#define PAGE_WIDTH 1120.0F
#define TABS_WIDTH 290.0F

typedef enum { TAB_COMPUTER, TAB_PEOPLE } Tab;

typedef struct {
    Scroll scroll;
    StatsFilter filter;
    Army army; // all but the rating is counted for each board by itself
    Tab tab;
    Rivalries rivalries; // read when their tab is chosen, as that takes everyone's files
} StatisticsScreen;

static void statistics_release(void *state) {
    free(((StatisticsScreen *)state)->rivalries.items);
}

static void show_tab(StatisticsScreen *screen, App *app, Tab tab) {
    statistics_release(screen);
    screen->rivalries = tab == TAB_PEOPLE ? rivalries_load(app) : (Rivalries){0};
    screen->tab = tab;
    screen->scroll = (Scroll){0};
}

static void reset(void *context, Shell *shell) {
    StatisticsScreen *screen = context;
    app_reset_stats(shell->app);
    show_tab(screen, shell->app, screen->tab);
}

static void actions_pass(StatisticsScreen *screen, Shell *shell, Rect actions) {
    Ui *ui = &shell->ui;
    App *app = shell->app;
    const Rect place = cut_right(&actions, 100);
    cut_right(&actions, GAP);
    if (app->household.count > 1) {
        const Option tabs[] = {[TAB_COMPUTER] = {"computer", _("Against computers")},
                               [TAB_PEOPLE] = {"people", _("Between us")}};
        const Tab tab = (Tab)segmented(ui, "show", _("Show"), cut_right(&actions, TABS_WIDTH), tabs,
                                       COUNT_OF(tabs), (int)screen->tab);
        if (tab != screen->tab) {
            show_tab(screen, app, tab);
        }
        label(ui, actions, app_name_of(app, app_person(app)).text, HEADING(THEME_MUTED));
    }
    const bool has_figures = app->ledger.stats.count > 0 || screen->rivalries.count > 0;
    if (button(ui, place, (Button){"reset", _("Reset"), .disabled = !has_figures})) {
        ask_to_confirm(shell,
                       (Confirmation){_("Reset the statistics?"),
                                      _("Your figures go back to zero and your rating starts "
                                        "again. That cannot be undone. Your past games are "
                                        "kept."),
                                      _("Reset all"), reset, screen, .irreversible = true});
    }
}

// Only for someone who has played on more than one.
static void board_pass(StatisticsScreen *screen, Ui *ui, Rect *area, const Stats *stats) {
    bool played[ARMY_COUNT] = {false};
    for (int i = 0; i < stats->count; i++) {
        played[stats->entries[i].rules.army] = true;
    }
    if (played[ARMY_SIX] + played[ARMY_TEN] + played[ARMY_FIFTEEN] > 1) {
        Rect row = cut_top(area, 38);
        cut_top(area, GAP);
        screen->army =
            board_choice(ui, cut_right(&row, TABS_WIDTH), screen->army, played[ARMY_FIFTEEN]);
        cut_right(&row, GAP);
        label(ui, row, _("Board"), right_aligned(BODY(THEME_MUTED)));
    }
}

static void statistics_pass(void *state, Shell *shell) {
    StatisticsScreen *screen = state;
    Ui *ui = &shell->ui;
    const Stats *stats = &shell->app->ledger.stats;
    const Page page = shell_page_begin(shell, _("Statistics"), PAGE_WIDTH);
    scroll_by_arrows(ui, &screen->scroll);
    Rect rest = scroll_begin(ui, &screen->scroll, page.body);
    if (screen->tab == TAB_PEOPLE) {
        statistics_rivalries(shell, &rest, &screen->rivalries);
    } else {
        board_pass(screen, ui, &rest, stats);
        statistics_charts(shell->app, ui, &rest, screen->army);
        cut_top(&rest, PADDING);
        statistics_duels(ui, &rest, stats, screen->army, &screen->filter);
        cut_top(&rest, PADDING);
        statistics_tables(ui, &rest, stats, screen->army);
    }
    scroll_end(ui, &screen->scroll, rest);
    actions_pass(screen, shell, page.actions);
    shell_page_end(shell, &page);
}

void open_statistics_screen(Shell *shell) {
    static const ScreenKind KIND = {statistics_pass, statistics_release, sizeof(StatisticsScreen),
                                    .floating = false};
    const Stats *stats = &shell->app->ledger.stats;
    StatisticsScreen *screen = shell_open(shell, &KIND);
    screen->army = stats->count > 0 ? stats->entries[stats->count - 1].rules.army : ARMY_TEN;
}
