# What `cmake --install` installs, and the Debian package that CPack makes of it. The art, the font
# and the computer player's weights are compiled in, so the programs need no data files.
include(GNUInstallDirs)

set(packaging "${PROJECT_SOURCE_DIR}/assets/packaging")
set(generated "${PROJECT_BINARY_DIR}/packaging")
set(programs chinese-checkers chinese-checkers-engine)

install(TARGETS ${programs})
install(FILES "${packaging}/chinese-checkers.desktop"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${packaging}/games.chinesecheckers.ChineseCheckers.metainfo.xml"
        DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${PROJECT_SOURCE_DIR}/assets/icon.svg" RENAME chinese-checkers.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${CMAKE_INSTALL_DOCDIR}")

# Debian wants every licence notice in one file.
set(notices "${PROJECT_SOURCE_DIR}/LICENSE" "${packaging}/Manrope-OFL.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${notices})
file(WRITE "${generated}/copyright" "")
foreach(notice IN LISTS notices)
  file(READ "${notice}" text)
  file(APPEND "${generated}/copyright" "${text}\n")
endforeach()
install(FILES "${generated}/copyright" DESTINATION "${CMAKE_INSTALL_DOCDIR}")

foreach(program IN LISTS programs)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${packaging}/${program}.6")
  file(ARCHIVE_CREATE OUTPUT "${generated}/${program}.6.gz" PATHS "${packaging}/${program}.6"
       FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  install(FILES "${generated}/${program}.6.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Chinese Checkers authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Race ten marbles across the star, against friends or four computer levels,
under the usual rules or your family's own. It has hints, game review,
lessons and solitaire, and an engine program that speaks the CCP protocol.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # the dependencies are read from the programs
set(CPACK_DEBIAN_PACKAGE_DEPENDS hicolor-icon-theme)
include(CPack)
