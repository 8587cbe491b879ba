/* ft-manual.h: the manual, as the HTML that the build makes of docs/. */
#pragma once

/* The file of @topic, such as "twin": beside the program if that runs from a build folder, or else installed. */
char *ft_manual_dup_path (const char *topic);
