// Files that the build compiles into the program.
#pragma once

#include <stddef.h>

extern const unsigned char asset_font_regular[], asset_font_bold[];
extern const size_t asset_font_regular_size, asset_font_bold_size;

extern const unsigned char asset_icon[], asset_symbols[];
extern const size_t asset_icon_size, asset_symbols_size;
