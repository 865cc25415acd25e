# The typeface is compiled in. Manrope is the one we design for; a common sans face stands in
# where it is missing. Set CC_FONT_REGULAR and CC_FONT_BOLD to use other files.

set(font_folders /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/.local/share/fonts"
                 "$ENV{HOME}/Library/Fonts" /Library/Fonts)
set(font_subfolders truetype/manrope manrope TTF truetype truetype/liberation liberation-sans
                    truetype/dejavu dejavu dejavu-sans-fonts)
find_file(CC_FONT_REGULAR NAMES Manrope-Medium.ttf LiberationSans-Regular.ttf DejaVuSans.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH)
find_file(CC_FONT_BOLD NAMES Manrope-Bold.ttf LiberationSans-Bold.ttf DejaVuSans-Bold.ttf
          PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} NO_CMAKE_FIND_ROOT_PATH)
if(NOT CC_FONT_REGULAR OR NOT CC_FONT_BOLD)
  message(FATAL_ERROR "No typeface found. Install Manrope (fonts-manrope on Debian), or set "
                      "CC_FONT_REGULAR and CC_FONT_BOLD to two TrueType files.")
endif()
