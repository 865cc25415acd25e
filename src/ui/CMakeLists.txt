include(Fonts)

cc_layer(ui
  SOURCES
    arguments.c banners.c call.c dialog.c display.c events.c keyboard.c presenter.c shell.c speaker.c
    synthesiser.c window.c window_state.c
    kit/canvas.c kit/glyphs.c kit/label.c kit/line_edit.c kit/page.c kit/pixels.c kit/scene.c
    kit/scroll.c kit/shapes.c kit/text_field.c kit/text_field_keys.c kit/tooltip.c kit/ui.c
    kit/widgets.c
    board/animator.c board/art.c board/confetti.c board/dice.c board/glass.c board/marks.c
    board/palette.c board/placement.c board/playback.c board/stage.c board/stage_draw.c
    board/stage_keys.c board/stage_mouse.c board/stage_moves.c board/stage_state.c board/view.c
    board/wood.c
    screens/avatar.c screens/experience.c screens/home.c screens/people.c screens/person_editor.c
    screens/person_picker.c screens/strength_picker.c screens/finishing.c screens/head_start_form.c
    screens/statistics_charts.c screens/statistics_levels.c screens/statistics_rivalries.c
    board/pointing.c kit/chart.c kit/fonts.c
    screens/exercise_stage.c screens/learn.c screens/lesson.c screens/menu.c screens/new_game.c
    screens/open_record.c screens/past_games.c screens/play.c screens/play_moves.c
    screens/play_players.c screens/play_result.c screens/practice.c screens/puzzles.c screens/unsaved.c
    screens/retry.c screens/review.c screens/review_graph.c screens/review_lists.c screens/rules.c
    screens/seat_marble.c screens/seats.c screens/settings.c screens/shortcuts.c
    screens/side_panel.c screens/solitaire.c screens/statistics.c screens/table_form.c
    kit/qr_code.c screens/invitation.c screens/inviting_form.c screens/join.c screens/phrases.c
    screens/play_buttons.c screens/play_company.c screens/replacing.c screens/table_dialog.c
  USES app PkgConfig::sdl PkgConfig::fontconfig PkgConfig::qrencode PkgConfig::utf8proc m)
if(APPLE OR WIN32)
  target_sources(ui PRIVATE x11_absent.c)
else()
  pkg_check_modules(x11 REQUIRED IMPORTED_TARGET x11)
  target_sources(ui PRIVATE x11.c)
  target_link_libraries(ui PRIVATE PkgConfig::x11)
endif()
# Without errno to set, square roots and roundings are single instructions.
target_compile_options(ui PRIVATE -fno-math-errno)

cc_embed(ui asset_font_regular "${CC_FONT_REGULAR}")
cc_embed(ui asset_font_bold "${CC_FONT_BOLD}")
cc_embed(ui asset_icon "${PROJECT_SOURCE_DIR}/assets/icon.svg")
cc_embed(ui asset_symbols "${PROJECT_SOURCE_DIR}/assets/symbols.svg")

cc_program(chinese-checkers SOURCES main.c USES ui)
