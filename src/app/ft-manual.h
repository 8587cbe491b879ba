/* ft-manual.h: the manual, as the HTML that the build makes of docs/. */
#pragma once

/* Where @topic, such as "twin#limits", is: beside the program if that runs from a build folder, or else installed. */
char *ft_manual_dup_uri (const char *topic);
