/* Text shows the icon of this name in data/font.txt in place of ICON_NAMED("name"). */
#pragma once

#define ICON_NAME_START "\030"
#define ICON_NAME_END "\031"
#define ICON_NAMED(name) ICON_NAME_START name ICON_NAME_END
